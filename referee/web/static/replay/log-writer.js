// Writes a hand that was entered by taps as an ordinary typed log.

const GAP = "...";
const CALLS = ["chi", "pon", "kan"];
const AFTER_DRAW = ["extracts", "closed-kan", "added-kan"];

/** @param {unknown[]} words */
const line = (...words) => words.filter((word) => word || word === 0).join(" ");

/** What was known of a player before the steps. @param {string} seat @param {Situation} told */
const standing = (seat, { declared, melds, extracted, discards, hand } = {}) => [
  declared?.length && line(seat, "declared", ...declared),
  melds?.length && line(seat, "melds", melds.join(", ")),
  extracted && line(seat, "extracted", extracted),
  discards && line(seat, "discarded", discards),
  hand && line(seat, "holds", hand),
];

/** @param {Situation} step @returns {string[]} */
function written({ by, verb, tile, words = [], paid }) {
  if (verb === "paid") {
    const moved = Object.entries(paid).filter(([, shares]) => Object.values(shares).some(Boolean));
    return moved.map(([currency, shares]) => line("paid", currency, ...Object.entries(shares).flat()));
  }
  return [verb === "gap" ? GAP : line(verb !== "draw" && by, verb, tile, ...words)];
}

/**
 * Follows whose turn it is, to supply what a table would not think to say: a draw that nobody saw before
 * a discard, and `...` where turns were left out.
 */
class Turns {
  /** Nobody, when play has gone unrecorded and anyone may be next. @type {string | null} */
  due = null;
  hasDrawn = false;

  constructor(/** @type {string[]} */ seats) {
    this.seats = seats;
  }

  /** The lines that must come before this step. @param {Situation} step */
  before({ by, verb }) {
    const isOwnTurn = ["draws", "discards", "tsumo", ...AFTER_DRAW].includes(verb);
    const skips = isOwnTurn && this.due !== null && this.due !== by;
    const lacksDraw = isOwnTurn && !["draws", "tsumo"].includes(verb) && (skips || !this.hasDrawn);
    if (verb === "gap") Object.assign(this, { due: null, hasDrawn: false });
    if (verb === "draws" || CALLS.includes(verb)) Object.assign(this, { due: by, hasDrawn: true });
    if (verb === "kan" || AFTER_DRAW.includes(verb)) Object.assign(this, { due: by, hasDrawn: false });
    if (verb === "discards") {
      Object.assign(this, {
        due: this.seats[(this.seats.indexOf(by) + 1) % this.seats.length],
        hasDrawn: false,
      });
    }
    return { gap: skips && GAP, draw: lacksDraw && line(by, "draws ?") };
  }
}

/**
 * Unrecorded play makes a hand unknown, so each player's tiles are written just before he first acts.
 * @param {Situation} situation @param {Situation[]} steps @param {string[]} seats those who play, in turn
 */
export function writeLog({ table = {}, players = {} }, steps, seats) {
  const { round, dealer, honba, dora, ura } = table;
  const lines = [
    line("hand", round, dealer && `dealer ${dealer}`, honba && `honba ${honba}`),
    dora && line("dora", dora),
    GAP,
  ];
  const turns = new Turns(seats);
  const unwritten = new Set(seats);
  function introduce(who) {
    for (const seat of who.filter((each) => unwritten.delete(each)))
      lines.push(...standing(seat, players[seat]));
  }
  introduce(seats.filter((seat) => players[seat]?.declared?.length));
  for (const step of steps) {
    const { gap, draw } = turns.before(step);
    lines.push(gap);
    introduce(["incident", "draw"].includes(step.verb) ? seats : [step.by]);
    lines.push(draw, ...written(step));
  }
  introduce(seats);
  if (ura) lines.push(line("ura", ura));
  return `${lines.filter(Boolean).join("\n")}\n`;
}
