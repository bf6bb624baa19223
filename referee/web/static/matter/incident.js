// The form for one mishap, or for several in one hand.

import { button, card, choices, field, fold, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closing, openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";
import { isDeclaration, riichiRow } from "./declarations.js";

/** @typedef {import("./form.js").Form} Form */

const NOBODY = "nobody";

/** The commonest kinds, and the rest in a fold. @param {Book} book @param {(kind: string) => unknown} pick */
export function incidentKinds({ terms, form }, pick, /** @type {Content} */ more = null) {
  const common = form.common_incidents.flatMap((kind) => terms.Mishap.filter(({ value }) => value === kind));
  const others = terms.Mishap.filter((each) => !common.includes(each));
  return [
    field(say("incident.what"), choices(common, null, pick, "pairs large")),
    fold("incidents", say("incident.others"), choices(others, null, pick, "pairs large"), more),
  ];
}

/** @param {Form} form */
const kindName = ({ book }, kind) =>
  book.terms.Mishap.find(({ value }) => value === kind)?.text ?? say("mishap");

/** @param {Form} form @param {(kind: string) => unknown} pick */
const askKind = (form, pick) => openPanel(say("mishap"), () => incidentKinds(form.book, closing(pick)));

/** @param {Form} form @param {Situation} incident @param {number} at */
function one(form, incident, at) {
  const all = form.situation.incident;
  const named = (seat) =>
    seat.resting && !form.linked ? { ...seat, text: `${seat.text} ${say("resting")}` } : seat;
  const blame = (by) => form.set(["incident", at, "by"], by);
  const change = () => askKind(form, (kind) => all.splice(at, 1, { kind, by: incident.by }));
  return [
    h(
      ".buttons",
      button([h("b", kindName(form, incident.kind)), h("span.hint", say("change"))], change, "row well"),
      all.length > 1 && button(say("remove"), () => all.splice(at, 1), "minor danger"),
    ),
    field(
      say("incident.by"),
      choices(form.seats.map(named), incident.by, blame, "even"),
      choices([{ value: NOBODY, text: say("incident.nobody") }], incident.by, blame, "small"),
    ),
  ];
}

/** @type {Topic<Form>} */
export const incident = {
  title: (form) => form.situation.incident.map(({ kind }) => kindName(form, kind)).join(say("comma")),
  isReady: (form) => form.situation.incident.every(({ kind, by }) => kind && by),
  owns: (_, path) =>
    isDeclaration(path) || (path[0] === "incident" && ["kind", "by"].includes(String(path[2]))),
  draw(form) {
    const all = form.situation.incident;
    if (!all[0].kind)
      return card(incidentKinds(form.book, (kind) => form.set(["incident", 0, "kind"], kind)));
    const another = () => askKind(form, (kind) => all.push({ kind }));
    const isLettered = !form.linked && !form.matter.names && !form.get(["table", "dealer"]);
    return card(
      all.map((each, at) => one(form, each, at)),
      riichiRow(form),
      isLettered && hint(say("incident.dealer")),
      incident.isReady(form) && button(`＋ ${say("incident.another")}`, another, "row adding bare"),
    );
  },
};
