// The controls for a win that is given by its value: its rank or han, and what it counts.

import { choices, field, stepper, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { tile } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { factRow } from "./facts.js";

/** @typedef {import("./form.js").Form} Form */

const COUNTED = "counted";
const YAKUMAN = "yakuman";
const VALUE = ["han", "fu", "rank", COUNTED];

export const hasWorth = (/** @type {Situation} */ claim) =>
  Boolean(claim.han || claim.rank || claim.named?.length);

/** @param {Form} form @param {number} at @param {string} name */
function counter(form, at, name) {
  const path = ["win", at, name];
  const fact = form.fact(path);
  return (
    fact && stepper(fact.short ?? fact.text, Number(form.get(path) ?? 0), (count) => form.set(path, count))
  );
}

/** @param {Form} form @param {number} at */
function value(form, at) {
  const claim = form.situation.win[at];
  const han = [1, 2, 3, 4].map((count) => ({ value: count, text: say("han", count) }));
  const counted = { value: COUNTED, text: say("win.counted") };
  const ranks = form.book.terms.Rank.flatMap((rank) => (rank.value === YAKUMAN ? [counted, rank] : rank));
  function pick(picked) {
    for (const name of VALUE) delete claim[name];
    // A yakuman's han may be asked for next, and must not then make it a counted one.
    if ([COUNTED, YAKUMAN].includes(picked))
      Object.assign(claim, { rank: YAKUMAN, counted: picked === COUNTED });
    else claim[Number.isInteger(picked) ? "han" : "rank"] = picked;
  }
  const on = claim.counted ? COUNTED : (claim.rank ?? claim.han);
  const isUnlisted = claim.han && (claim.rank || claim.han > han.length);
  return [
    field(say("win.worth"), choices([...han, ...ranks], on, pick, "grid")),
    isUnlisted && h(".answers", factRow(form, ["win", at, "han"])),
  ];
}

/** @param {Form} form @param {number} at */
function joker(form, at) {
  const claim = form.situation.win[at];
  const offered = form.book.form.jokers.map((name) => ({ value: name, text: tile(name) }));
  const pick = (name) => form.set(["win", at, "tile"], claim.tile === name ? undefined : name);
  const isPossible = claim.from === null && form.declared(claim.by).length > 0 && offered.length > 0;
  const isShown = isPossible || form.book.form.jokers.includes(claim.tile);
  return isShown && field(say("win.joker"), choices(offered, claim.tile, pick, "even"));
}

/** @param {Form} form @param {number} at */
export const worth = (form, at) => [
  value(form, at),
  h(
    ".steppers",
    form.book.form.quick_counts.map((name) => counter(form, at, name)),
  ),
  joker(form, at),
];

/** The rest of what the book lets a win by value say. @param {Form} form @param {number} at */
export function rareWorth(form, at) {
  const claim = form.situation.win[at];
  const isApart = (name) => ["rank", COUNTED, "named", ...form.book.form.quick_counts].includes(name);
  const rest = Object.entries(form.book.facts.win).filter(([name, fact]) => fact.summary && !isApart(name));
  const named = claim.named ?? [];
  const name = (yaku) => form.set(["win", at, "named"], toggled(named, yaku));
  return [
    h(
      ".answers",
      rest.map(([each]) => factRow(form, ["win", at, each])),
    ),
    field(say("win.named"), choices(form.book.terms.Yaku, named, name, "small")),
  ];
}
