// A matter together with the rulebook and the table that it is being entered under.

import { drafts } from "../state/drafts.js";
import { rulesInUse, session } from "../state/session.js";
import { handTiles } from "../ui/keypad.js";
import { minus, tilesIn } from "../ui/tiles.js";

const TOPICS = ["win", "incident", "draw", "action", "dice", "game_end"];

/** The draft that was in the slot is put aside. @param {Slot} slot @param {Omit<Matter, "id"> | null} matter */
export function begin(slot, matter) {
  const old = drafts[slot];
  if (old) drafts.cleared = { ...drafts.cleared, [slot]: old };
  drafts[slot] = matter && { ...matter, id: Math.max(Date.now(), (old?.id ?? 0) + 1) };
}

/** An entry's number means nothing once the ledger has changed. @param {Slot} slot */
export function draftIn(slot) {
  const matter = drafts[slot];
  const isAdrift = matter?.ledger && matter.ledger !== session.view?.ledger;
  return matter && !isAdrift ? matter : null;
}

export const topicOf = (/** @type {Situation} */ situation) => TOPICS.find((topic) => situation[topic]) ?? "";

export class Form {
  /** The ruling, once it has come. @type {any} */
  reply = null;

  /** `players` are the ledger's, at the matter's place. @param {Matter} matter @param {Book} book @param {Player[]} [players] */
  constructor(matter, book, players) {
    this.matter = matter;
    this.situation = matter.situation;
    this.book = book;
    this.linked = Boolean(players);
    /** @type {Seat[]} */
    this.seats = players?.map((each) => ({ ...each, value: each.seat, text: each.name })) ?? this.#lettered();
    this.playing = this.seats.filter(({ resting }) => !resting);
    this.topic = topicOf(this.situation);
  }

  #lettered() {
    const resting = this.book.resting[this.situation.table?.dealer ?? "A"] ?? [];
    return Object.keys(this.book.resting).map((value, at) => {
      const text = this.matter.names?.[at] ?? value;
      return { value, text, resting: resting.includes(value), declared: [], extracted: [], hand: null };
    });
  }

  seat(/** @type {string | number} */ letter) {
    return this.seats.find(({ value }) => value === letter) ?? this.seats[0];
  }

  /** @param {Path} path @returns {any} */
  get(path) {
    return path.reduce((holder, key) => holder?.[key], this.situation);
  }

  /** `undefined` makes it unknown again. @param {Path} path @param {unknown} value */
  set(path, value) {
    const holder = path.slice(0, -1).reduce((outer, key) => {
      outer[key] ??= {};
      return outer[key];
    }, this.situation);
    if (value === undefined) delete holder[path[path.length - 1]];
    else holder[path[path.length - 1]] = value;
  }

  /** The path of every fact that has been given. @returns {Path[]} */
  told() {
    const within = (holder, ...path) => Object.keys(holder ?? {}).map((name) => [...path, name]);
    const { table, players = {}, [this.topic]: matter } = this.situation;
    return [
      ...(Array.isArray(matter)
        ? matter.flatMap((each, at) => within(each, this.topic, at))
        : within(matter, this.topic)),
      ...Object.entries(players).flatMap(([seat, facts]) => within(facts, "players", seat)),
      ...within(table, "table"),
    ];
  }

  /** @param {Path} path @returns {Fact | undefined} */
  fact(path) {
    return this.book.facts[path[0]]?.[path[path.length - 1]];
  }

  /** With what the ledger has, unless the form says more. @returns {string[]} */
  declared(/** @type {string} */ seat) {
    return this.get(["players", seat, "declared"]) ?? this.seat(seat).declared;
  }

  extracted(/** @type {string} */ seat) {
    const told = this.get(["players", seat, "extracted"]);
    return told === undefined ? this.seat(seat).extracted : tilesIn(told);
  }

  /** @param {string} seat @returns {Hand} */
  hand(seat) {
    const { hand, melds = [] } = this.get(["players", seat]) ?? {};
    const meld = (written) => ({ kind: written.split(" ")[0], tiles: tilesIn(written) });
    return { tiles: tilesIn(hand), melds: melds.map(meld) };
  }

  /** @param {string} seat @param {Hand} hand */
  setHand(seat, { tiles, melds }) {
    const written = melds.map((meld) => `${meld.kind} ${meld.tiles.join("")}`);
    this.set(["players", seat, "hand"], tiles.join("") || undefined);
    this.set(["players", seat, "melds"], written);
  }

  /** Every tile that is placed, but for those being changed. @param {string[]} changing */
  tilesInUse(changing) {
    const { dora, ura, wall } = this.situation.table ?? {};
    const held = this.seats.flatMap(({ value }) => [
      ...this.extracted(value),
      ...handTiles(this.hand(value)),
    ]);
    return minus([...held, ...[dora, ura, wall].flatMap((tiles) => tilesIn(tiles))], changing);
  }

  /** What every call about this matter sends. */
  request() {
    const { situation, at, paid, names, rules } = this.matter;
    if (this.linked) return { ...rulesInUse(), situation, paid, ...at };
    return { ...(rules ?? rulesInUse()), situation, names, apart: true };
  }
}
