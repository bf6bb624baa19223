// The form for a throw of dice. They are tapped in as they fall, after the pair called if the book has one.

import { button, card, choices, field } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @typedef {import("./form.js").Form} Form */

/** For each face, its places in a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function die(/** @type {number} */ number) {
  const pip = (at) =>
    svg(number === 1 ? "circle.ace" : "circle", {
      cx: 11 + 9 * (at % 3),
      cy: 11 + 9 * Math.floor(at / 3),
      r: number === 1 ? 6.5 : 3.6,
    });
  return svg(
    "svg.die",
    { viewBox: "0 0 40 40", role: "img", "aria-label": String(number) },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }),
    [...PIPS[number - 1]].map(Number).map(pip),
  );
}

/** @param {Form} form */
const isWaived = ({ situation }) => situation.dice.rolls?.length === 0;

/** A double is thrown again, and does not count. @param {Form} form */
const throwsLeft = ({ book, situation }) =>
  book.form.dice_throws - (situation.dice.rolls ?? []).filter(([a, b]) => b && a !== b).length;

/** @param {Form} form @param {number[]} faces */
function write(form, faces) {
  const pairs = faces.flatMap((_, at) => (at % 2 ? [] : [faces.slice(at, at + 2)]));
  if (form.book.form.dice_called) form.set(["dice", "called"], pairs.shift());
  form.set(["dice", "rolls"], pairs.length ? pairs : undefined);
}

/** @type {Topic<Form>} */
export const dice = {
  title: () => say("dice"),
  isReady: (form) => form.situation.dice.by && (isWaived(form) || throwsLeft(form) <= 0),
  owns: (_, [owner, name]) => owner === "dice" && ["by", "called", "rolls"].includes(String(name)),
  draw(form) {
    const { by, called = [], rolls = [] } = form.situation.dice;
    const faces = [...called, ...rolls.flat()];
    const left = throwsLeft(form);
    const thrown = (pairs) =>
      h(
        ".throws",
        pairs.map((pair) => h("span.throw", pair.map(die))),
      );
    const key = (_, at) =>
      button(die(at + 1), () => write(form, [...faces, at + 1]), "bare repeats", { disabled: left <= 0 });
    const who = choices(form.seats, by, (seat) => form.set(["dice", "by"], seat), "even");
    if (isWaived(form))
      return card(
        field(say("dice.by"), who),
        button(say("dice.after_all"), () => form.set(["dice", "rolls"], undefined)),
      );
    return card(
      field(say("dice.by"), who),
      form.book.form.dice_called && field(say("dice.called"), thrown([called])),
      field(say("dice.rolls"), thrown(rolls)),
      left > 0 && h("p.hint", say("dice.left", left)),
      h(".dice", PIPS.map(key)),
      button(say("dice.erase"), () => write(form, faces.slice(0, -1)), "wide repeats", {
        disabled: !faces.length,
      }),
    );
  },
};
