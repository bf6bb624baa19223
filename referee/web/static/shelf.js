// Choosing the rulebook and its options, or loading the table's own.

import { h } from "./dom.js";
import { button, choices, field, openPanel, toggled } from "./controls.js";
import { fileButton } from "./files.js";
import { attempt, configure, request, session } from "./session.js";
import { say } from "./words.js";

const choose = (choice) => attempt(() => configure({ choice }));

async function browse() {
  const { books } = await request("books");
  openPanel(say("rulebook"), (panel) => {
    const pick = (choice) => (panel.close(), choose(choice));
    const offered = books.map(({ id, title }) => ({ value: id, text: title }));
    return [
      choices(offered, session.choice.house ? null : session.book.id, (rules) => pick({ rules }), "stack"),
      fileButton(say("rulebook.own"), (house) => pick({ house }), true),
    ];
  });
}

export function shelf() {
  const { book, choice } = session;
  const chosen = book.options.filter(({ on }) => on).map(({ value }) => value);
  return [
    field(say("rulebook"), button([h("b", book.title), h("span.hint", say("change"))], () => attempt(browse), "row well")),
    book.options.length > 0 && field(say("options"), choices(book.options, chosen, (option) => choose({ ...choice, with: toggled(chosen, option) }))),
  ];
}
