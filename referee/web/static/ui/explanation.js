// Shows the API's explanation of a ruling: what is certain first, and the clauses folded beneath.

import { amount, fold, hint, notice } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

function lines(/** @type {string} */ selector, items = /** @type {{text: string}[]} */ ([])) {
  const item = ({ text }) => h("li", text);
  return items.length > 0 && h(selector, items.map(item));
}

/** With the original's own words beneath it, if the table has given its copy. @param {any} cited @param {Content} [more] */
export const clause = ({ source, text, standing, exception_to: general, quote, house }, more) =>
  h(
    ".clause",
    h(
      ".source",
      source,
      standing !== "text" && h("span.tag", say("reading")),
      house && h("span.tag", say("house")),
    ),
    h("p", text),
    quote && h("blockquote.passage", quote),
    quote === "" && hint(say("passage.changed")),
    general && hint(say("exception_to", general)),
    more,
  );

function account({ seat, name, totals, items }, /** @type {string} */ id) {
  const figures = Object.entries(totals).map(([currency, figure]) => amount(currency, figure));
  return h(
    "details.account",
    { id: `${id}-${seat}` },
    h("summary", h("b.name", name), figures),
    lines("ul", items),
  );
}

const version = ({ condition, text, details }) =>
  h(".version", h(".source", condition), h("b", text), details.map(hint));

/** A row for each remedy, with what it would do to each player. */
function comparison({ text, about, candidates }) {
  const cell = ({ text: change, unfair }) => h("td", { class: unfair && "unfair" }, change);
  const names = candidates[0]?.cells.map(({ name }) => h("th", name));
  const remedy = ({ status, text: verdict, cells }) =>
    h(
      "tbody",
      { class: status },
      h("tr", h("th", { colspan: cells.length }, verdict)),
      h("tr", cells.map(cell)),
    );
  const table = h("table.remedies", h("thead", h("tr", names)), candidates.map(remedy));
  return h(".comparison", h(".source", about), h("p", text), table);
}

const alternative = ({ text, headline, details, adopt }) =>
  h(
    ".version",
    h(".source", say("alternative", text)),
    h("b", headline),
    details.map(hint),
    hint(say("adopting")),
    h("code.source", adopt),
  );

function win({ text, yaku }, _at, /** @type {unknown[]} */ all) {
  const tag = (each) => h("span.tag", each.text);
  return [all.length > 1 && h("h3", text), h("p.tags", yaku.map(tag))];
}

/** `id` keeps the folds of several on one screen apart. It is `provisional` while facts are being asked for. */
export function explanation(
  /** @type {any} */ said,
  { id = "ruling", inForm = false, provisional = said.needs.length > 0 } = {},
) {
  const { payments, versions, principles, clauses } = said;
  const folded = (key, items, draw) =>
    items.length > 0 &&
    fold(
      `${id}-${key}`,
      say(key, items.length),
      items.map((each) => draw(each)),
    );
  const mayBeBarred = said.legal === null && ["win", "action"].includes(said.topic);
  return h(
    "section.card.ruling",
    {
      class: said.reasons.length ? "refused" : provisional ? "undetermined" : said.basis,
      "aria-live": "polite",
    },
    h("h2", said.headline),
    h("p.basis", said.basis_text),
    lines("ul.reasons", said.reasons),
    said.needs.length > 0 && hint(say("missing", said.needs.map(({ text }) => text).join(say("comma")))),
    !inForm &&
      said.assumed.length > 0 &&
      hint(say("labelled", say("assumed"), said.assumed_briefly.join(say("comma")))),
    lines(
      "ul.facts",
      said.verdicts.map((text) => ({ text })),
    ),
    said.wins.map(win),
    lines("ul.facts", said.pocchi),
    provisional && payments.length > 0 && notice("warn", say(mayBeBarred ? "if_allowed" : "provisional")),
    payments.map((each) => account(each, id)),
    lines("ul.facts", said.dice),
    lines("ol.steps", said.next),
    said.silences.map(({ text }) => notice("warn", text)),
    said.notes.map(hint),
    folded("related", said.related, ({ text }) => h("p.version", text)),
    folded("alternatives", said.alternatives, alternative),
    folded("versions", versions, version),
    folded("principles", principles, comparison),
    folded("why", said.why, ({ text }) => h("p.because", text)),
    folded("clauses", clauses, clause),
  );
}
