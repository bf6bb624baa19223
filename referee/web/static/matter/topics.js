// The form for each kind of matter. The short ones are here: a draw, a move and the end of a game.

import { card, choices, field, fold, hint } from "../ui/controls.js";
import { tile } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { declaring, isDeclaration, riichiRow } from "./declarations.js";
import { dice } from "./dice.js";
import { incident } from "./incident.js";
import { win } from "./win.js";

/** @typedef {import("./form.js").Form} Form */

/** A button for each player, for a fact that is true or false of him. @param {Form} form @param {string} name */
function whoIs(form, name) {
  const holds = (seat) => form.get(["players", seat, name]) === true;
  const on = form.playing.map(({ value }) => value).filter(holds);
  return choices(form.playing, on, (seat) => form.set(["players", seat, name], !holds(seat)), "even");
}

/** @type {Topic<Form>} */
const draw = {
  title: () => say("draw"),
  isReady: () => true,
  owns: (_, path) =>
    path[0] === "draw" || isDeclaration(path) || ["tenpai", "nagashi"].includes(String(path[2])),
  draw(form) {
    // The buttons show everyone as tenpai or not, so that is what the situation must say.
    for (const { value } of form.playing.filter((seat) => !form.hand(seat.value).tiles.length)) {
      const path = ["players", value, "tenpai"];
      form.set(path, form.get(path) ?? form.declared(value).length > 0);
    }
    const kinds = form.book.terms.End;
    const setKind = (kind) => form.set(["draw", "kind"], kind);
    return card(
      field(say("draw.tenpai"), whoIs(form, "tenpai")),
      riichiRow(form, (seat) => form.set(["players", seat, "tenpai"], true)),
      fold(
        "draw-more",
        say("draw.more"),
        field(say("draw.nagashi"), whoIs(form, "nagashi")),
        kinds.length > 1 &&
          field(say("draw.kind"), choices(kinds, form.situation.draw.kind ?? kinds[0].value, setKind)),
      ),
    );
  },
};

/** @param {Form} form */
const declares = ({ book, situation }) =>
  !situation.action.kind || book.terms.Declaration.some(({ value }) => value === situation.action.kind);

/** @param {Form} form */
function declaration(form) {
  const { by, kind, flags = [] } = form.situation.action;
  const earlier = by ? form.seat(by).declared : [];
  const said = [...earlier, ...(kind ? [kind, ...flags] : [])];
  const isSettled = (word) =>
    earlier.includes(word) || (earlier.length > 0 && form.book.form.riichi.includes(word));
  const offered = form.book.terms.Declaration.map((each) => ({ ...each, fixed: isSettled(each.value) }));
  function pick(word) {
    const [first, ...rest] = declaring(form.book, said, word).filter((each) => !earlier.includes(each));
    Object.assign(form.situation.action, { kind: first, flags: rest });
  }
  return [
    field(say("declare.what"), choices(offered, said, pick, "large")),
    form.linked && hint(say("declare.hint")),
  ];
}

/** @param {Form} form */
function extraction(form) {
  const offered = form.book.extractable.map(({ name }) => ({ value: name, text: tile(name) }));
  const pick = (name) => form.set(["action", "tile"], name);
  return field(say("extracted"), choices(offered, form.situation.action.tile, pick, "even"));
}

/** @param {Form} form */
const extracts = ({ situation }) => situation.action.kind === "extract";

/** @type {Topic<Form>} */
const action = {
  title: (form) => say(declares(form) ? "declare" : extracts(form) ? "extract" : "action"),
  isReady({ situation: { action: told } }) {
    return told.by && told.kind && (told.kind !== "extract" || told.tile);
  },
  owns(form, [owner, name]) {
    const own = declares(form) ? ["kind", "flags"] : extracts(form) ? ["kind", "tile"] : [];
    return owner === "action" && ["by", ...own].includes(String(name));
  },
  draw(form) {
    const pick = (by) => form.set(["action", "by"], by);
    return card(
      field(say("incident.by"), choices(form.playing, form.situation.action.by, pick, "even")),
      declares(form) && declaration(form),
      extracts(form) && extraction(form),
    );
  },
};

/** @type {Topic<Form>} */
const gameEnd = { title: () => say("end"), isReady: () => true, owns: () => false, draw: () => null };

/** @type {Record<string, Topic<Form>>} */
export const TOPICS = { win, incident, draw, action, dice, game_end: gameEnd };
