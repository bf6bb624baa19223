// Shows the API's explanation of a ruling: what is certain first, and the clauses folded beneath.

import { h } from "./dom.js";
import { amount, fold, notice } from "./controls.js";
import { say } from "./words.js";

const lines = (style, items) => items.length > 0 && h(style, items.map(({ text }) => h("li", text)));

export function clause({ source, text, standing, exception_to: general, clause: name, remarks = [] }) {
  return h(
    ".clause",
    h(".source", source, standing !== "text" && h("span.tag", say("reading")), h("code", name)),
    h("p", text),
    general && h("p.hint", say("exception_to", general)),
    remarks.map((remark) => remark && h("p.hint", remark)),
  );
}

function account({ seat, name, totals, items }, id) {
  const figures = Object.entries(totals).map(([currency, figure]) => amount(currency, figure));
  return h("details.account", { id: `${id}-${seat}` }, h("summary", h("b", name), figures), lines("ul", items));
}

function version({ condition, text, details }) {
  return h(".version", h(".source", condition), h("b", text), details.map((detail) => h("p", detail)));
}

function comparison({ text, about, candidates }) {
  const weighed = candidates.map(({ status, text: verdict, effects }) =>
    h("li", { class: status }, verdict, effects.length > 0 && h("p.hint", effects.join(" / "))),
  );
  return h(".version", h(".source", about), h("p", text), h("ul.candidates", weighed));
}

/** `id` keeps the folds of several explanations on one screen apart. */
export function explanation(said, id = "ruling") {
  const { headline, basis, wins, payments, versions, principles, clauses } = said;
  const counted = (key, items) => say(key, items.length);
  return h(
    "section.card.ruling",
    { class: said.reasons.length ? "refused" : basis, "aria-live": "polite" },
    h("h2", headline),
    h("p.basis", said.basis_text),
    lines("ul.reasons", said.reasons),
    wins.map(({ text, yaku }) => [
      wins.length > 1 && h("h3", text),
      yaku.length > 0 && h("p.tags", yaku.map((each) => h("span.tag", each.text))),
    ]),
    lines("ul.facts", said.pocchi),
    payments.length > 0 && said.legal === null && said.needs.length > 0 && ["win", "action"].includes(said.topic) && h("p.hint", say("if_allowed")),
    payments.map((each) => account(each, id)),
    lines("ul.facts", said.dice),
    lines("ol.steps", said.next),
    said.silences.map(({ text }) => notice("warn", text)),
    said.notes.map((note) => h("p.hint", note)),
    versions.length > 0 && fold(`${id}-versions`, counted("versions", versions), versions.map(version)),
    principles.length > 0 && fold(`${id}-principles`, say("principles"), principles.map(comparison)),
    clauses.length > 0 && fold(`${id}-clauses`, counted("clauses", clauses), clauses.map(clause)),
  );
}
