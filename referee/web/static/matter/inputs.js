// For each type of fact, how its value is shown and how it is entered.

import { button, choices, hint, inlineForm, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { handRow, handTiles, keys, pickHand, tileListPad, withUnseen } from "../ui/keypad.js";
import { closePanel, closing, openPanel } from "../ui/overlay.js";
import { minus, tileRow, tilesIn } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { declarations } from "./declarations.js";

/** @typedef {import("./form.js").Form} Form */
/** @typedef {Fact & {path: Path, choices?: Choice[]}} Asked */

const HANDS = ["Hand", "Melds"];
const TILE_LISTS = ["[Tile]", "Kinds", "Extracted", "River"];
const yesOrNo = () => [true, false].map((value) => ({ value, text: say(value ? "yes" : "no") }));

/** @param {Form} form @param {Fact} fact @returns {Choice[]} */
function valuesOf(form, { type }) {
  const kind = type.replace(/[[\]]/g, "");
  return { Bool: yesOrNo(), Seat: form.seats }[kind] ?? form.book.terms[kind] ?? [];
}

/** @param {Form} form @param {Asked} fact @param {any} value @returns {Content} */
export function shown(form, fact, value) {
  if (value === null) return h("b", say("disregarded"));
  if (value === "" || value.length === 0) return h("b", say("none"));
  if (HANDS.includes(fact.type)) return handRow(form.hand(String(fact.path[1])));
  if (fact.type === "Tile" || TILE_LISTS.includes(fact.type)) return tileRow(tilesIn(value));
  const words = valuesOf(form, fact);
  const named = (each) => words.find((word) => word.value === (each.kind ?? each))?.text ?? each;
  return h("b", [value].flat().map(named).join(say("comma")));
}

/** @param {Asked} fact @param {unknown} now @param {(value: unknown) => unknown} give */
function figure(fact, now, give) {
  const label = fact.usual?.length ? say("need.other") : fact.text;
  const inputmode = fact.usual?.length ? "numeric" : "text";
  const id = `figure-${fact.path.join("-")}`;
  const box = h("input", { id, inputmode, required: true, placeholder: label, "aria-label": label });
  const typed = () => /** @type {HTMLInputElement} */ (document.getElementById(id)).value;
  const usual = (fact.usual ?? []).map((value) => ({ value, text: String(value) }));
  return [choices(usual, now, give, "figures"), inlineForm(box, say("done"), () => give(typed()))];
}

/** Whether one tap, or one box, gives the whole value. @param {Fact} fact */
export const isQuick = ({ type }) =>
  !(HANDS.includes(type) || TILE_LISTS.includes(type) || type.startsWith("["));

/** @param {Form} form @param {Asked} fact @returns {Content} */
export function quickInput(form, fact) {
  const now = form.get(fact.path);
  const give = closing((value) => form.set(fact.path, value));
  if (fact.type === "Tile") {
    const possible = fact.choices?.map(({ value }) => value) ?? [];
    const offered = form.book.tiles.filter(({ name }) => !possible.length || possible.includes(name));
    return keys(offered, [], give);
  }
  const values = valuesOf(form, fact);
  const offered = values.length ? values : (fact.choices ?? []);
  return offered.length ? choices(offered, now, give, "large") : figure(fact, now, give);
}

/** What the ledger has as extracted stays, and the keypad adds to it. @param {Form} form @param {Asked} fact */
function tileListInput(form, { path, type, help }) {
  const { tiles, extractable } = form.book;
  const recorded = type === "Extracted" ? form.seat(path[1]).extracted : [];
  const picked = minus(tilesIn(form.get(path)), recorded);
  const offered = { Extracted: extractable, River: withUnseen(tiles) }[type] ?? tiles;
  const write = (names) => form.set(path, [...recorded, ...names].join(""));
  return tileListPad({ tiles: offered, used: form.tilesInUse(picked), help }, picked, write);
}

/** @param {Form} form @param {Asked} fact */
function listInput(form, fact) {
  const isDeclared = fact.path[0] === "players" && fact.path[2] === "declared";
  const chosen = form.get(fact.path) ?? [];
  const flip = (value) => form.set(fact.path, toggled(chosen, value));
  const finish = () => form.set(fact.path, isDeclared ? form.declared(String(fact.path[1])) : chosen);
  return [
    isDeclared ? declarations(form, String(fact.path[1])) : choices(valuesOf(form, fact), chosen, flip),
    button(say("done"), closing(finish), "primary wide"),
  ];
}

/** Opens a panel in which the fact is given, changed or made unknown again. @param {Form} form @param {Asked} fact */
export function edit(form, fact) {
  const { path, type, text: title } = fact;
  function forget() {
    form.set(path, undefined);
    closePanel();
  }
  const forgetting = () => form.get(path) !== undefined && button(say("need.forget"), forget, "wide");
  if (HANDS.includes(type)) {
    const seat = String(path[1]);
    const hand = form.hand(seat);
    const used = form.tilesInUse(handTiles(hand));
    const offer = { title, book: form.book, used, meldsOnly: type === "Melds", more: forgetting };
    pickHand(offer, hand, (picked) => form.setHand(seat, picked));
  } else if (isQuick(fact)) {
    openPanel(title, () => [hint(fact.help), quickInput(form, fact), forgetting()]);
  } else if (type === "[Earlier]") {
    openPanel(title, forgetting);
  } else {
    openPanel(title, () => [
      (TILE_LISTS.includes(type) ? tileListInput : listInput)(form, fact),
      forgetting(),
    ]);
  }
}
