// Browses and searches the clauses in force.

import { h, redraw } from "./dom.js";
import { toast } from "./controls.js";
import { clause } from "./explanation.js";
import { request, session } from "./session.js";
import { shelf } from "./shelf.js";
import { say } from "./words.js";

const list = h("div");
let query = "";
let listed = null;

const rule = ({ name, value, limits, contradiction, ...entry }) =>
  clause({ ...entry, clause: name, remarks: [value, limits, contradiction] });

// A chapter's clauses are drawn only when it is opened: a book has several hundred.
function chapter({ book, section, heading, clauses }, at, all) {
  const ontoggle = ({ target }) => target.children.length > 1 || target.append(...clauses.map(rule));
  return [
    book !== all[at - 1]?.book && h("h3", book),
    h("details.card.chapter", { ontoggle }, h("summary", /^\d+$/.test(section) && h("span.tag", section), h("b", heading), h("span.hint", clauses.length))),
  ];
}

async function search() {
  const asked = (listed = { book: session.book, query });
  try {
    const { chapters, found } = await request("clauses", { query });
    if (asked !== listed) return;
    if (chapters) redraw(list, chapters.map(chapter));
    else redraw(list, found.length ? h("section.card", found.map(rule)) : h("p.empty", say("search.nothing")));
  } catch (error) {
    toast(error.message);
  }
}

export function rulebookScreen() {
  const { book, view } = session;
  if (listed?.book !== book) search();
  const options = book.options.filter(({ on }) => on).map(({ text }) => h("span.tag", text));
  const oninput = ({ target }) => ((query = target.value), search());
  return {
    title: say("tab.rules"),
    body: [
      h(
        "section.card",
        view ? [h("h2", book.title), h("p.tags", options), h("p.hint", say("rulebook.fixed"))] : shelf(),
        book.source && h("p.hint", book.source),
      ),
      h("input", { type: "search", value: query, placeholder: say("search"), "aria-label": say("search"), oninput }),
      list,
    ],
  };
}
