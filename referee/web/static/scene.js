// Parts of a form that say how the table stands.

import { h } from "./dom.js";
import { choices, field, fold, toggled } from "./controls.js";
import { say } from "./words.js";

const OPENERS = ["riichi", "double-riichi"];

/** A situation lists the other declarations beside exactly one kind of riichi. */
function declaring(declared, word) {
  if (!OPENERS.includes(word)) return toggled(declared.length ? declared : ["riichi"], word);
  return declared.includes(word) ? [] : [word, ...declared.filter((each) => !OPENERS.includes(each))];
}

/**
 * What the ledger has `recorded` is shown, but is taken back only by an undo.
 * If `brief`, the other declarations appear only once riichi is on.
 */
export function declarations(book, declared, recorded, change, brief = false) {
  const isOffered = ({ value }) => (recorded.length ? recorded.includes(value) : !brief || declared.length || value === "riichi");
  const offered = book.declarations.filter(isOffered);
  return choices(offered, declared, (word) => recorded.length || change(declaring(declared, word)));
}

/** Who is in riichi. A ruling takes it that nobody else is, so this is always in view. */
export function riichiRow(matter) {
  const declared = Object.fromEntries(matter.playing.map((seat) => [seat.value, seat.declared]));
  const set = (by) => matter.on((words) => (declared[by] = words));
  const inRiichi = () => Object.keys(declared).filter((by) => declared[by].length);
  const flip = (by) => matter.playing.find(({ value }) => value === by).declared.length || set(by)(declared[by].length ? [] : ["riichi"]);
  const detail = ({ value, text, declared: recorded }) =>
    declared[value].length > 0 && field(text, declarations(matter.book, declared[value], recorded, set(value)));
  return {
    players: () => Object.fromEntries(inRiichi().map((by) => [by, { declared: declared[by] }])),
    draw: () =>
      h(
        "div",
        field(say("in_riichi"), choices(matter.playing, inRiichi(), flip, "even")),
        inRiichi().length > 0 && fold("declared", say("in_riichi.detail"), matter.playing.map(detail)),
      ),
  };
}
