// The controls for riichi, and for whatever the rulebook lets be declared with it.

import { choices, field, fold, toggled } from "../ui/controls.js";
import { say } from "../ui/words.js";

/** @typedef {import("./form.js").Form} Form */

/** The other declarations go with exactly one kind of riichi. @param {Book} book @param {string[]} declared */
export function declaring({ form: { riichi } }, declared, /** @type {string} */ word) {
  if (!riichi.includes(word)) return toggled(declared.length ? declared : riichi.slice(0, 1), word);
  return declared.includes(word) ? [] : [word, ...declared.filter((each) => !riichi.includes(each))];
}

/**
 * What the ledger has recorded is shown, and is changed in its own entry.
 * If `brief`, the other declarations appear only once riichi is on.
 * @param {Form} form @param {string} seat
 */
export function declarations(form, seat, brief = false) {
  const { book } = form;
  const declared = form.declared(seat);
  const isRecorded = form.seat(seat).declared.length > 0;
  const isOffered = ({ value }) =>
    isRecorded ? declared.includes(value) : !brief || declared.length > 0 || value === book.form.riichi[0];
  const offered = book.terms.Declaration.filter(isOffered).map((each) => ({ ...each, fixed: isRecorded }));
  return choices(offered, declared, (word) =>
    form.set(["players", seat, "declared"], declaring(book, declared, word)),
  );
}

/** Who is in riichi. A ruling takes it that nobody else is, so this is always in view. @param {Form} form */
export function riichiRow(form, /** @type {(seat: string) => unknown} */ onRiichi = () => {}) {
  const inRiichi = form.playing.filter(({ value }) => form.declared(value).length);
  const seats = form.playing.map((seat) => ({ ...seat, fixed: seat.declared.length > 0 }));
  function flip(seat) {
    const wasOn = form.declared(seat).length > 0;
    form.set(["players", seat, "declared"], wasOn ? [] : form.book.form.riichi.slice(0, 1));
    if (!wasOn) onRiichi(seat);
  }
  const on = inRiichi.map(({ value }) => value);
  const kinds = inRiichi.map(({ value, text }) => field(text, declarations(form, value)));
  return [
    field(say("in_riichi"), choices(seats, on, flip, "even")),
    kinds.length > 0 && fold("declared", say("in_riichi.detail"), kinds),
  ];
}

export const isDeclaration = (/** @type {Path} */ [owner, , name]) =>
  owner === "players" && name === "declared";
