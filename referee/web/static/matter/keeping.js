// Keeps a ruling: as a case that guards the rulebook, or as the table's precedent where the book is silent.

import { call } from "../state/engine.js";
import { extendHouse } from "../state/houses.js";
import { attempt } from "../state/session.js";
import { button, choices, field, hint, textBox } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { closePanel, openPanel, toast } from "../ui/overlay.js";
import { language, say } from "../ui/words.js";
import { imbalance, shareSteppers, sharesOf } from "./agreement.js";

/** @typedef {import("./form.js").Form} Form */

/** @param {Form} form @param {string} verb */
const ask = (form, verb, more = {}) =>
  call(verb, { lang: language(), ...form.request(), question: form.matter.question, ...more });

/** Under a house rulebook it joins that book's cases, too. @param {Form} form */
export const saveCase = (form) =>
  attempt(async () => {
    const { name, text, files } = await ask(form, "case");
    if (files && !form.matter.rules) await extendHouse({ files });
    download(name, text, "application/yaml");
  });

/** @param {Form} form */
export const maySetPrecedent = ({ reply, topic, matter }) =>
  topic === "incident" && !matter.rules && ["principle", "none"].includes(reply.explanation?.basis);

/** Starts from what the principle advised, or from what the table agreed to pay. @param {Form} form */
export function keepPrecedent(form) {
  const { seats, reply, matter, book } = form;
  const decided = { verdict: reply.ruling.verdict, question: matter.question };
  const paid = sharesOf(seats, ["chips", "points"], { ...reply.changes, ...matter.paid });
  const keep = () =>
    attempt(async () => {
      await extendHouse(await ask(form, "precedent", { ...decided, paid }));
      matter.paid = undefined;
      closePanel();
      toast(say("precedent.kept"));
    });
  const pick = (verdict) => Object.assign(decided, { verdict });
  openPanel(say("precedent"), () => [
    hint(say("precedent.hint")),
    field(say("precedent.story"), textBox(say("precedent.story"), decided, "question", { maxlength: 200 })),
    field(say("precedent.verdict"), choices(book.terms.Verdict, decided.verdict, pick)),
    shareSteppers(seats, paid),
    imbalance({ chips: paid.chips }, {}) ||
      button(say("precedent.keep"), keep, "primary wide", { disabled: !decided.verdict }),
  ]);
}
