// A matter's facts as rows that can each be changed: those told, those assumed, and the next one needed.

import { button, field, fold, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";
import { edit, isQuick, quickInput, shown } from "./inputs.js";

/** @typedef {import("./form.js").Form} Form */

/** How many assumptions are shown unfolded. The likeliest to need changing come first. */
const IN_VIEW = 4;

/** The fact at a path, labelled with whose it is. @param {Form} form @param {Path} path @param {Fact} [otherwise] */
export function described(form, path, otherwise) {
  const fact = form.fact(path) ?? otherwise ?? { type: "", text: say("fact.other") };
  const [owner, place] = path;
  const several = typeof place === "number" && form.situation[owner]?.length > 1;
  const seat = owner === "players" ? place : several && form.get([owner, place, "by"]);
  return { ...fact, path, text: seat ? say("labelled", form.seat(seat).text, fact.text) : fact.text };
}

/** A row that opens its fact. It may be empty, or show an assumed value. @param {Form} form @param {Path} path */
export function factRow(form, path, assumption = /** @type {any} */ (null), label = "") {
  const fact = described(form, path, assumption);
  const value = assumption ? assumption.value : form.get(path);
  const content = [
    h("span.hint", label || fact.text),
    assumption && h("span.tag.assumed", say("assumed")),
    value === undefined ? h("span.add", "＋") : shown(form, fact, value),
  ];
  return button(content, () => edit(form, fact), "row");
}

/** Every fact that could be added, by whom or what it is about. @param {Form} form @param {(path: Path) => boolean} isOffered */
function addFact(form, isOffered) {
  const matter = form.situation[form.topic];
  const own = Array.isArray(matter) ? matter.map((_, at) => [form.topic, at]) : [[form.topic]];
  /** @type {[string, Path][]} */
  const holders = [
    ...own.map((path) => /** @type {[string, Path]} */ ([say("fact.of_matter"), path])),
    ...form.seats.map(({ value, text }) => /** @type {[string, Path]} */ ([text, ["players", value]])),
    [say("fact.of_table"), ["table"]],
  ];
  const group = ([label, holder]) => {
    const paths = Object.keys(form.book.facts[holder[0]] ?? {}).map((name) => [...holder, name]);
    const rows = paths.filter(isOffered).map((path) => factRow(form, path, null, form.fact(path)?.text));
    return rows.length > 0 && fold(`add-${holder.join("-")}`, label, h(".answers", rows));
  };
  openPanel(say("fact.add"), () => holders.map(group));
}

/** Leaves out those that the form `owns`, having controls for them. @param {Form} form @param {(path: Path) => boolean} owns */
export function factList(form, owns, /** @type {{path: Path}[]} */ assumptions) {
  const isInHand = (path) => path[2] === "melds" && form.get(["players", path[1], "hand"]);
  const told = form.told().filter((path) => !owns(path) && !isInHand(path));
  const assumed = assumptions.map((each) => factRow(form, each.path, each));
  const rest = assumed.slice(IN_VIEW);
  function isOffered(path) {
    const fact = form.fact(path);
    return !(owns(path) || fact?.summary || fact?.type === "[Earlier]" || (form.linked && fact?.kept));
  }
  return h(
    "section.card.answers",
    { id: "facts" },
    told.map((path) => factRow(form, path)),
    assumed.slice(0, IN_VIEW),
    rest.length > 0 && fold("assumed", say("assumed.more", rest.length), h(".answers", rest)),
    button(`＋ ${say("fact.add")}`, () => addFact(form, isOffered), "row adding"),
  );
}

/** A list of tiles is asked for again if it turns out to be too short. @param {Form} form @param {Need} need */
export function question(form, need) {
  const fact = { ...described(form, need.path, need), choices: need.choices };
  const isShort = !isQuick(fact) && form.get(need.path) !== undefined;
  const opener = need.private
    ? "need.private.enter"
    : { Hand: "need.hand", "[Tile]": "need.tiles" }[fact.type];
  const input = isQuick(fact)
    ? quickInput(form, fact)
    : button(say(opener ?? "need.choose"), () => edit(form, fact), need.private ? "wide" : "primary wide");
  const hints = [need.private && hint(say("need.private")), isShort && hint(say("need.more"))];
  return h(".question", field(fact.text, hints, input));
}
