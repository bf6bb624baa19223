// Picking tiles from the rulebook's own set. Each tap is written through at once, so closing loses nothing.

import { button, choices, hint } from "./controls.js";
import { h } from "./dom.js";
import { closePanel, closing, openPanel } from "./overlay.js";
import { inOrder, tile, tileName, tileRow, UNSEEN } from "./tiles.js";
import { say } from "./words.js";

const HAND = 13;
const COLUMNS = 9;
const MOST_MELDS = 4;

/** A row for each suit, then the marked tiles and flowers. A row that is short shares with the next. */
function rowsOf(/** @type {TileKey[]} */ tiles) {
  const groups = [/^\dp/, /^\ds/, /^\dm/, /^\dz/, /^\d.[mps]/, /^\df/, /^\d.z/, /^\?/];
  /** @type {TileKey[][]} */
  const rows = [[]];
  for (const group of groups.map((pattern) => tiles.filter(({ name }) => pattern.test(name)))) {
    const last = rows[rows.length - 1];
    if (last.length + group.length <= COLUMNS) last.push(...group);
    else rows.push(group);
  }
  return rows;
}

/** The book's tiles, and a key for one that nobody remembers. @param {TileKey[]} tiles */
export const withUnseen = (tiles) => [...tiles, { name: UNSEEN, count: Infinity }];

/**
 * A key goes dead once all its copies are among `used`.
 * @param {TileKey[]} tiles @param {string[]} used @param {(name: string) => unknown} press
 */
export function keys(tiles, used, press, { repeats = false, full = false } = {}) {
  const key = ({ name, count }) =>
    button(tile(name), () => press(name), repeats ? "key repeats" : "key", {
      "aria-label": tileName(name),
      disabled: full || used.filter((each) => each === name).length >= count,
    });
  if (tiles.length <= COLUMNS) return h(".keys.few", tiles.map(key));
  return rowsOf(tiles).map((row) => h(".keys", row.map(key)));
}

/** @param {string[]} names @param {number} slots @param {(left: string[]) => unknown} change */
function tray(names, slots, change, style = "") {
  const placed = (name, at) =>
    button(tile(name), () => change(names.filter((_, place) => place !== at)), "key", {
      "aria-label": say("keypad.remove", tileName(name)),
    });
  const empty = Array.from({ length: Math.max(slots - names.length, 0) }, () => h("span.slot"));
  return h(".tray", { class: style }, names.map(placed), empty);
}

/**
 * Any number of tiles, in order. `used` are those elsewhere.
 * @param {{tiles: TileKey[], used?: string[], help?: string}} offer
 * @param {string[]} picked @param {(picked: string[]) => unknown} change
 */
export const tileListPad = ({ tiles, used = [], help }, picked, change) => [
  hint(help),
  tray(picked, picked.length + 1, change),
  keys(tiles, [...used, ...picked], (name) => change([...picked, name]), { repeats: true }),
  button(
    say("done"),
    closing(() => change(picked)),
    "primary wide",
  ),
];

/** @param {Hand} hand */
export const handTiles = ({ tiles, melds }) => [...tiles, ...melds.flatMap((meld) => meld.tiles)];

/** @param {Hand} hand */
export const concealedSize = ({ melds }) => HAND - 3 * melds.length;

/** @param {Hand} hand */
export const handRow = ({ tiles, melds, winning }) =>
  h(
    "span.hand",
    tileRow(tiles),
    winning && tileRow([winning]),
    melds.map((meld) => tileRow(meld.tiles, "meld")),
  );

/**
 * Concealed tiles and melds. The winning tile of a hand that has `won` has a place of its own, filled last.
 * @param {{title: string, book: Book, used?: string[], won?: boolean, meldsOnly?: boolean, more?: () => Content}} offer
 * @param {Hand} hand @param {(hand: Hand) => unknown} write
 */
export function pickHand({ title, book, used = [], won = false, meldsOnly = false, more }, hand, write) {
  /** @type {Meld | null} */
  let forming = null;
  const sizeOf = (/** @type {Meld} */ { kind }) => book.melds.find(({ value }) => value === kind)?.size ?? 0;

  function change(/** @type {Partial<Hand>} */ part) {
    write(Object.assign(hand, part));
  }
  function begin(kind) {
    forming = kind && hand.melds.length < MOST_MELDS ? { kind, tiles: [] } : null;
  }
  function press(name) {
    if (!forming) {
      change(
        hand.tiles.length < concealedSize(hand)
          ? { tiles: inOrder([...hand.tiles, name]) }
          : { winning: name },
      );
    } else if (forming.tiles.push(name) === sizeOf(forming)) {
      change({ melds: [...hand.melds, forming] });
      begin(meldsOnly && forming.kind);
    }
  }
  function melds() {
    const without = (meld) => change({ melds: hand.melds.filter((each) => each !== meld) });
    const made = hand.melds.map((meld) => button(tileRow(meld.tiles), () => without(meld), "bare"));
    const open = forming;
    return h(
      ".melds",
      made,
      open && tray(open.tiles, sizeOf(open), (tiles) => Object.assign(open, { tiles })),
    );
  }
  function draw() {
    const winning = hand.winning ? [hand.winning] : [];
    const size = concealedSize(hand);
    const full = !forming && (meldsOnly || (hand.tiles.length >= size && (!won || winning.length > 0)));
    const parts = meldsOnly ? book.melds : [{ value: "", text: say("hand") }, ...book.melds];
    const taken = [...used, ...handTiles(hand), ...winning, ...(forming?.tiles ?? [])];
    const offered = won || forming ? book.tiles : withUnseen(book.tiles);
    return [
      hint(say(forming ? "keypad.meld" : won ? "keypad.winning_last" : "keypad.hand")),
      !meldsOnly &&
        h(
          ".trays",
          tray(hand.tiles, size, (tiles) => change({ tiles })),
          won && tray(winning, 1, () => change({ winning: undefined }), "winning"),
        ),
      melds(),
      hand.melds.length < MOST_MELDS && choices(parts, forming?.kind ?? "", begin, "segments"),
      keys(offered, taken, press, { repeats: true, full }),
      button(say("done"), finish, "primary wide", { disabled: won && !(full && hand.tiles.length === size) }),
      more?.(),
    ];
  }
  function finish() {
    const forgotten = won || meldsOnly || !hand.tiles.length ? 0 : concealedSize(hand) - hand.tiles.length;
    change({ tiles: [...hand.tiles, ...Array(Math.max(forgotten, 0)).fill(UNSEEN)] });
    closePanel();
  }
  begin(meldsOnly && book.melds[0].value);
  openPanel(title, draw);
}
