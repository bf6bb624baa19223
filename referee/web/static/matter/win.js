// The form for a win, or for several on one tile: who, off whom, and by its value or by its tiles.

import { button, card, choices, field, fold, stepper, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { concealedSize, handRow, handTiles, pickHand } from "../ui/keypad.js";
import { minus, tileRow } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { declarations } from "./declarations.js";
import { described } from "./facts.js";
import { edit } from "./inputs.js";
import { hasWorth, rareWorth, worth } from "./worth.js";

/** @typedef {import("./form.js").Form} Form */

const OF_WINNER = ["hand", "melds", "declared", "extracted"];

/** @param {Form} form */
const placeOf = ({ matter, situation }) => Math.min(matter.claim ?? 0, situation.win.length - 1);

/** @param {Form} form @returns {Situation} */
const claimOf = (form) => form.situation.win[placeOf(form)];

/** @param {Form} form */
const isByTiles = (form) =>
  form.matter.byTiles ?? form.situation.win.some(({ by }) => form.get(["players", by, "hand"]));

/** @param {Form} form @param {Situation} claim */
function isTold(form, claim) {
  if (!claim.by || !("from" in claim)) return false;
  if (!isByTiles(form)) return hasWorth(claim);
  const hand = form.hand(claim.by);
  return hand.tiles.length === concealedSize(hand);
}

/** What was entered of the winner goes with the win. What the ledger has of him stays. @param {Form} form */
function changeWinner(form, /** @type {string} */ by) {
  const claim = claimOf(form);
  const old = claim.by;
  if (old && old !== by) {
    const { hand, melds, declared } = form.get(["players", old]) ?? {};
    const added = minus(form.extracted(old), form.seat(old).extracted);
    const moved = {
      hand,
      melds,
      declared: form.seat(by).declared.length ? undefined : declared,
      extracted: added.length ? [...form.seat(by).extracted, ...added].join("") : undefined,
    };
    for (const [name, value] of Object.entries(moved)) {
      form.set(["players", old, name], undefined);
      if (value !== undefined) form.set(["players", by, name], value);
    }
    for (const [path] of form.matter.aside ?? []) if (path[1] === old) path[1] = by;
  }
  claim.by = by;
  if (claim.from === by) delete claim.from;
}

/** The facts of the other way are put aside, and come back with it. @param {Form} form */
function switchWay(form, /** @type {boolean} */ byTiles) {
  if (byTiles === isByTiles(form)) return;
  const isOfWay = (path) =>
    path[0] === "win"
      ? path[2] === "tile" || form.fact(path)?.summary
      : ["hand", "melds"].includes(String(path[2]));
  const leaving = form.told().filter(isOfWay);
  const returning = form.matter.aside ?? [];
  Object.assign(form.matter, { byTiles, aside: leaving.map((path) => [path, form.get(path)]) });
  for (const path of leaving) form.set(path, undefined);
  for (const [path, value] of returning) form.set(path, value);
}

/** @param {Form} form @param {() => void} change */
function changeClaims(form, change) {
  change();
  Object.assign(form.matter, { claim: form.situation.win.length - 1, aside: [] });
}

/** @param {Form} form */
function who(form) {
  const claims = form.situation.win;
  const claim = claimOf(form);
  const others = claims.filter((each) => each !== claim).flatMap(({ by, from }) => [by, from]);
  const free = form.playing.filter(({ value }) => !others.includes(value));
  const isLettered = !form.linked && !form.matter.names && !form.get(["table", "dealer"]);
  const named = (seat) =>
    isLettered ? { ...seat, text: `${seat.text} ${say(`wind.${seat.value}`)}` } : seat;
  const losers = form.playing.filter(({ value }) => claims.every(({ by }) => by !== value));
  const sources = losers.map(({ value, text }) => ({ value, text: say("win.off", text) }));
  const ways = claims.length > 1 ? sources : [{ value: null, text: say("tsumo") }, ...sources];
  function setSource(from) {
    for (const each of claims) each.from = from;
  }
  const tabs = claims.map((_, value) => ({ value, text: say("win.nth", value + 1) }));
  const turnTo = (at) => Object.assign(form.matter, { claim: at });
  const drop = () => changeClaims(form, () => claims.splice(placeOf(form), 1));
  return card(
    claims.length > 1 && choices(tabs, placeOf(form), turnTo, "segments"),
    field(
      say("win.by"),
      choices(free.map(named), claim.by, (by) => changeWinner(form, by), "even"),
    ),
    claim.by && field(say("win.how"), choices(ways, claim.from, setSource, "even")),
    claims.length > 1 && button(say("win.drop"), drop, "danger"),
  );
}

/** @param {Form} form */
function tiles(form) {
  const claim = claimOf(form);
  const hand = { ...form.hand(claim.by), winning: claim.tile };
  function write(picked) {
    form.setHand(claim.by, picked);
    for (const each of form.situation.win) each.tile = picked.winning;
  }
  function enter() {
    const offer = { title: say("hand"), book: form.book, won: true, used: form.tilesInUse(handTiles(hand)) };
    const start = hand.tiles.length ? hand : { ...hand, ...structuredClone(form.seat(claim.by).hand) };
    pickHand(offer, start, write);
  }
  const setKans = (count) => form.set(["table", "kans"], count);
  return [
    field(say("hand"), button(handTiles(hand).length ? handRow(hand) : say("need.hand"), enter, "well")),
    h(".steppers", stepper(say("win.kans"), form.get(["table", "kans"]) ?? 0, setKans)),
  ];
}

/** @param {Form} form */
function extracted(form) {
  const { by } = claimOf(form);
  const enter = () => edit(form, described(form, ["players", by, "extracted"]));
  const well = button([tileRow(form.extracted(by)), h("span.add", "＋")], enter, "well");
  return form.book.extractable.length > 0 && field(say("extracted"), well);
}

/** The book says which flags are `quick`, and under which declarations. @param {Form} form */
function flags(form, /** @type {boolean} */ quick) {
  const claim = claimOf(form);
  const on = claim.flags ?? [];
  function isQuick({ value }) {
    const under = form.book.form.quick_flags[value];
    return Boolean(under) && (!under.length || under.some((word) => form.declared(claim.by).includes(word)));
  }
  const offered = form.book.terms.Flag.filter((flag) => isQuick(flag) === quick);
  return choices(offered, on, (flag) => Object.assign(claim, { flags: toggled(on, flag) }));
}

/** @param {Form} form */
function details(form) {
  const claims = form.situation.win;
  const claim = claimOf(form);
  const byTiles = isByTiles(form);
  const ways = [false, true].map((value) => ({ value, text: say(value ? "win.tiles" : "win.summary") }));
  const mayShare = claim.from && win.isReady(form) && claims.length < form.playing.length - 1;
  const another = () => changeClaims(form, () => claims.push({ from: claim.from, tile: claim.tile }));
  return card(
    choices(ways, byTiles, (way) => switchWay(form, way), "segments"),
    byTiles ? tiles(form) : worth(form, placeOf(form)),
    h(".joined", flags(form, true), declarations(form, claim.by, true)),
    extracted(form),
    fold(
      "win-more",
      say("win.more"),
      flags(form, false),
      !byTiles && rareWorth(form, placeOf(form)),
      mayShare && button(say("win.another"), another, "wide"),
    ),
  );
}

/** @type {Topic<Form>} */
export const win = {
  title: (form) => (claimOf(form).by ? say("win.title", form.seat(claimOf(form).by).text) : say("win")),
  isReady: (form) => form.situation.win.every((claim) => isTold(form, claim)),
  owns(form, path) {
    const name = String(path.at(-1));
    const isWinner = form.situation.win.some(({ by }) => by === path[1]);
    if (path[0] === "players")
      return isWinner && OF_WINNER.includes(name) && (name !== "melds" || isByTiles(form));
    if (path[0] === "table") return name === "kans" && isByTiles(form);
    if (name === "tile") return isByTiles(form) || form.book.form.jokers.includes(form.get(path));
    const isQuick = ["rank", "han", "counted", "named", ...form.book.form.quick_counts].includes(name);
    return ["by", "from", "tsumo", "flags"].includes(name) || (isQuick && !isByTiles(form));
  },
  draw: (form) => [who(form), claimOf(form).by && details(form)],
};
