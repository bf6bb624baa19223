// Browses and searches the clauses in force.

import { drafts } from "../state/drafts.js";
import { rulesInUse, sourceFor } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, card, hint, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clause } from "../ui/explanation.js";
import { say } from "../ui/words.js";

const AT_ONCE = 40;
/** A book has several hundred clauses, so only one chapter's are drawn. */
let opened = "";
let listed = { query: "", count: AT_ONCE };

/** Its name and figures are for whoever writes a house rulebook. */
const rule = (entry) =>
  clause(entry, [
    hint(entry.limits),
    hint(entry.contradiction),
    entry.altered_by.map(hint),
    h("code.source", entry.value ?? entry.name),
  ]);

function chapter({ book, part, heading, clauses }, at, all) {
  const id = `${book} ${at}`;
  function flip() {
    opened = opened === id ? "" : id;
  }
  const label = [h("b", heading), h("span.hint", clauses.length)];
  return [
    book !== all[at - 1]?.book && h("h2", book),
    part && part !== all[at - 1]?.part && part !== heading && h("h3", part),
    h(
      "section.card.chapter",
      button(label, flip, "row bare", { "aria-expanded": opened === id }),
      opened === id && clauses.map(rule),
    ),
  ];
}

function results(/** @type {unknown[]} */ found, /** @type {string} */ query) {
  const count = listed.query === query ? listed.count : AT_ONCE;
  function more() {
    listed = { query, count: count + AT_ONCE };
  }
  if (!found.length) return h("p.empty", say("search.nothing"));
  return [
    card(found.slice(0, count).map(rule)),
    found.length > count && button(say("search.more", found.length - count), more, "wide"),
  ];
}

/** @param {Book} book */
export function clauses({ options }) {
  const query = drafts.search ?? "";
  const heard = watch("clauses", "clauses", { ...rulesInUse(), ...sourceFor(), query });
  const { chapters, found, precedents } = heard.reply ?? {};
  const off = options.filter(({ on }) => !on).map(({ text }) => text);
  return [
    textBox(say("search"), drafts, "search", { type: "search", placeholder: say("search") }),
    off.length > 0 && hint(say("search.options_off", off.join(say("comma")))),
    precedents?.length > 0 &&
      card(
        h("h2", say("precedents")),
        precedents.map(({ text }) => h("p.version", text)),
      ),
    chapters?.map(chapter) ?? (found ? results(found, query) : unanswered(heard)),
  ];
}
