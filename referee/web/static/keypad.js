// Picking tiles from the rulebook's own set.

import { h } from "./dom.js";
import { button, choices, openPanel } from "./controls.js";
import { tile, tileRow } from "./tiles.js";
import { say } from "./words.js";

const HAND = 13;
const COLUMNS = 9;

/** A row for each suit, then the marked tiles and flowers. A row that is short shares with the next. */
function rowsOf(tiles) {
  const groups = [/^\dp/, /^\ds/, /^\dm/, /^\dz/, /^\d.[mps]/, /^\df/, /^\d.z/];
  const rows = [];
  for (const group of groups.map((pattern) => tiles.filter(({ name }) => pattern.test(name)))) {
    if (rows.length && rows.at(-1).length + group.length <= COLUMNS) rows.at(-1).push(...group);
    else rows.push(group);
  }
  return rows;
}

/** `tiles` are the book's `{name, text, count}`; a key goes dead once all its copies are among `used`. */
export function keys(tiles, used, press) {
  const key = ({ name, text, count }) =>
    h(
      "button.key",
      {
        type: "button",
        "aria-label": text,
        disabled: used.filter((each) => each === name).length >= count,
        onclick: () => press(name),
      },
      tile(name),
    );
  if (tiles.length <= COLUMNS) return h(".keys.few", tiles.map(key));
  return rowsOf(tiles).map((row) => h(".keys", row.map(key)));
}

function tray(names, slots, remove) {
  return h(
    ".tray",
    names.map((name, at) =>
      h("button.key", { type: "button", "aria-label": say("keypad.remove", name), onclick: () => remove(at) }, tile(name)),
    ),
    Array.from({ length: Math.max(slots - names.length, 0) }, () => h("span.slot")),
  );
}

/** Any number of tiles, in order. */
export function pickTiles({ title, hint, tiles, used = [], start = [] }, done) {
  const picked = [...start];
  openPanel(title, (panel) => {
    const finish = () => (panel.close(), done(picked));
    const press = (name) => (picked.push(name), panel.update());
    return [
      hint && h("p.hint", hint),
      tray(picked, picked.length + 1, (at) => (picked.splice(at, 1), panel.update())),
      keys(tiles, [...used, ...picked], press),
      button(say("done"), finish, "primary wide"),
    ];
  });
}

export const handTiles = ({ tiles, melds, winning }) => [...tiles, ...melds.flatMap((meld) => meld.tiles), winning].filter(Boolean);

export const handRow = ({ tiles, melds, winning }) =>
  h("span.hand", tileRow(tiles), winning && tileRow([winning]), melds.map((meld) => tileRow(meld.tiles, "meld")));

/** A hand as a situation gives it. */
export const handFacts = ({ tiles, melds }) => ({
  hand: tiles.join(""),
  melds: melds.map((meld) => `${meld.kind} ${meld.tiles.join("")}`),
});

/** Concealed tiles and melds, and last of all the winning tile if the hand has `won`. */
export function pickHand({ title, book, used = [], start, won = false, meldsOnly = false }, done) {
  const tiles = [...(start?.tiles ?? []), start?.winning].filter(Boolean);
  const melds = [...(start?.melds ?? [])];
  const begun = ({ value, size }) => ({ kind: value, size, tiles: [] });
  let forming = meldsOnly ? begun(book.melds[0]) : null;
  const size = () => (meldsOnly ? 0 : HAND + won - 3 * melds.length);
  const order = (name) => "mpszf".indexOf(name.at(-1)) * 10 + Number(name[0]);

  openPanel(title, (panel) => {
    function finish() {
      const winning = won ? tiles.pop() : undefined;
      panel.close();
      done({ tiles: tiles.sort((a, b) => order(a) - order(b)), melds, winning });
    }
    function press(name) {
      if (forming) forming.tiles.push(name);
      else if (tiles.length < size()) tiles.push(name);
      if (forming && forming.tiles.length === forming.size) {
        melds.push(forming);
        forming = null;
      }
      panel.update();
    }
    function choose(kind) {
      const meld = book.melds.find(({ value }) => value === kind);
      forming = meld && melds.length < 4 ? begun(meld) : null;
      panel.update();
    }
    const dropMeld = (at) => () => (melds.splice(at, 1), panel.update());
    const complete = tiles.length === size() && !forming?.tiles.length;
    return [
      h("p.hint", say(forming ? "keypad.meld" : won ? "keypad.winning_last" : "keypad.hand")),
      !meldsOnly && tray(tiles, size(), (at) => (tiles.splice(at, 1), panel.update())),
      h(
        ".melds",
        melds.map((meld, at) => button(tileRow(meld.tiles), dropMeld(at), "bare")),
        forming && tray(forming.tiles, forming.size, (at) => (forming.tiles.splice(at, 1), panel.update())),
      ),
      choices([...(meldsOnly ? [] : [{ value: "", text: say("hand") }]), ...book.melds], forming?.kind ?? "", choose, "segments"),
      keys(book.tiles, [...used, ...handTiles({ tiles, melds }), ...(forming?.tiles ?? [])], press),
      h("button.primary.wide", { type: "button", disabled: !complete, onclick: finish }, say("done")),
    ];
  });
}
