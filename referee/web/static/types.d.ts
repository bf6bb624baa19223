// The shapes that the page's modules share. Those that the API gives are described in docs/page.md.

type Lang = "ja" | "en";
/** Elements and text, nested at will. Whatever is false or missing is left out. */
type Content = unknown;
/** One that is `fixed` is shown but cannot be changed. */
type Choice = { value: any; text: Content; fixed?: boolean };
type Term = { value: string; text: string };
type PackedFile = { name: string; data: string };
/** An error that is `passing` is worth another try. `field` is the fact at fault. */
type Failure = Error & { passing?: boolean; field?: { path: Path; cause: string } };
type Watched = { subject: unknown; wish: string; reply: any; error: Failure | null; waiting: boolean };

/** A screen. Its dock stays under the thumb. */
type View = { title: string; subtitle?: string; back?: () => unknown; body: Content; dock?: Content };

type TileKey = { name: string; count: number; text?: string };
type Meld = { kind: string; tiles: string[] };
type Hand = { tiles: string[]; melds: Meld[]; winning?: string };

/** Where a situation holds a fact, as in `["players", "B", "hand"]` or `["win", 0, "fu"]`. */
type Path = (string | number)[];
type Situation = Record<string, any>;
type Shares = Record<string, Record<string, number>>;

interface Fact {
  type: string;
  text: string;
  short?: string;
  help?: string;
  usual?: number[];
  /** It states a win's worth, which tiles would show by themselves. */
  summary?: boolean;
  /** At an evening's table, the ledger knows it. */
  kept?: boolean;
}
type Need = Fact & { path: Path; choices: Choice[]; private: boolean };

interface Book {
  id: string;
  title: string;
  source: string | null;
  /** The books whose original texts this one's clauses can quote, nearest first. */
  originals: string[];
  /** Who sits out, by dealer. */
  resting: Record<string, string[]>;
  options: (Term & { on: boolean })[];
  tiles: TileKey[];
  extractable: TileKey[];
  melds: (Term & { size: number })[];
  terms: Record<string, Term[]>;
  facts: Record<string, Record<string, Fact>>;
  /** From the rulebook's `form.toml`. */
  form: {
    common_incidents: string[];
    riichi: string[];
    after_riichi: string[];
    quick_counts: string[];
    quick_flags: Record<string, string[]>;
    jokers: string[];
    dice_called: boolean;
    dice_throws: number;
  };
}

type Rules = { rules?: string; house?: PackedFile[]; with?: string[]; as_of?: string };
type NamedRules = { id: string; house: boolean; with: string[]; as_of?: string };
type House = { id: string; title: string; files: PackedFile[]; time: number };

interface Row {
  entry: number;
  game: number;
  hand: string;
  what: string;
  changes: Record<string, number[]>;
  lines: string[];
  objections: string[];
  unsettled: string[];
  unchecked: string[];
}

interface Sheet {
  changed: string | null;
  date: string | null;
  names: string[];
  rows: Row[];
  games: { number: number; finished: boolean; points: (number | null)[]; totals: Record<string, number[]> }[];
  totals: Record<string, number[]>;
  transfers: Record<string, { payer: string; payee: string; amount: number }[]>;
  chart: Record<string, number[][]>;
}

interface Player {
  seat: string;
  name: string;
  wind: string | null;
  dealer: boolean;
  resting: boolean;
  points: number | null;
  totals: Record<string, number>;
  declared: string[];
  extracted: string[];
  hand: Hand | null;
  notes: string[];
}

interface EveningView {
  ledger: string;
  stage: "playing" | "may-end" | "game-over" | "between-games";
  game: number;
  hand: string;
  deposits: number | null;
  notes: string[];
  players: Player[];
  dice: { text: string; facts: Record<string, string> }[];
  sheet: Sheet;
  chat: string;
}

/** A change to the ledger that was more than an addition, with the text on either side of it. */
type Revision = { kind: string; what: string; before: string; after: string; time: number };
type Evening = { ledger: string; house?: PackedFile[]; revisions?: Revision[]; exported?: string };

interface Session {
  /** The rulebook for use outside an evening. */
  choice: Rules;
  evening: Evening | null;
  /** Closed evenings, newest first. */
  past: { evening: Evening; date?: string | null; names?: string[] }[];
  houses: House[];
  /** The table's own copies of original texts, by book. */
  sources: Record<string, PackedFile>;
  /** The API's accounts of the rulebook in use and of the evening. */
  book: Book;
  view: EveningView | null;
  /** Why the kept evening or rulebook could not be opened. */
  trouble: string | null;
  durable: boolean;
  offline?: boolean;
  busy?: boolean;
}

/** Something being put to the referee. It is plain data, whether it began as taps, words, a replay or an entry. */
interface Matter {
  id: number;
  situation: Situation;
  /** Its place in the ledger: the end, or instead of or before an entry. With none, it is only being asked. */
  at?: { entry?: number; before?: number };
  /** The ledger that an entry's number refers to. */
  ledger?: string;
  /** What the table agreed to pay. */
  paid?: Shares;
  question?: string;
  names?: string[];
  /** Its own rules, if it came from a log or a link. */
  rules?: Rules;
  /** The screen that it was opened from. */
  from?: string;
  /** Which of several wins is being entered, and whether by its tiles. */
  claim?: number;
  byTiles?: boolean;
  /** What was entered in the other of those two ways. */
  aside?: [Path, unknown][];
}

/** How one kind of matter is entered. */
interface Topic<Form> {
  title(form: Form): string;
  /** Whether there is enough to put to the referee. */
  isReady(form: Form): boolean;
  /** Whether `draw` has its own control for this fact. */
  owns(form: Form, path: Path): boolean;
  draw(form: Form): Content;
}

type Seat = { value: string; text: string } & Pick<Player, "resting" | "declared" | "extracted" | "hand">;
type Slot = "entry" | "ruling" | "score";

type Drafts = { [slot in Slot]?: Matter | null } & {
  /** The matter that was last put aside in each slot. */
  cleared?: { [slot in Slot]?: Matter };
  names?: string[];
  question?: string;
  asked?: { question: string; pick?: number; choosing?: boolean };
  typedEntry?: string;
  rewrite?: { was: string; text: string };
  log?: string;
  earlierLog?: string;
  replayed?: { log: object; position: { at?: number } };
  tapped?: Matter & { steps: Situation[]; by?: string; before?: number };
  typing?: boolean;
  search?: string;
  source?: string;
  settings?: { title?: string; values: Record<string, unknown>; parent: string };
};
