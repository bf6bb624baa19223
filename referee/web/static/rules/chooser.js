// Choosing the rulebook and its options: a bundled one, or the table's own.

import { loadHouse } from "../state/houses.js";
import { attempt, choose, request, session } from "../state/session.js";
import { button, choices, field, hint, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { closePanel, openPanel } from "../ui/overlay.js";
import { language, say } from "../ui/words.js";

/** The panel stays open on a refusal, which then stands above it. @param {() => Promise<unknown>} change */
const changing = (change) => attempt(() => change().then(closePanel));

async function browse() {
  const { books } = await request("books");
  const { houses, choice, book } = session;
  function houseRow({ title, files, time }) {
    const when = new Date(time).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
    return { value: files, text: [title, h("small", when)] };
  }
  const inUse = houses.find(({ files }) => JSON.stringify(files) === JSON.stringify(choice.house));
  const bundled = books.map(({ id, title }) => ({ value: id, text: title }));
  openPanel(say("rulebook"), () => [
    choices(houses.map(houseRow), [inUse?.files], (house) => changing(() => choose({ house })), "stack"),
    choices(bundled, choice.house ? null : book.id, (rules) => changing(() => choose({ rules })), "stack"),
    !choice.house && button(say("settings"), () => go("rules/settings"), "soft"),
    fileButton(say("rulebook.own"), (read) => changing(() => read().then(loadHouse)), true),
    hint(say("rulebook.own.hint")),
  ]);
}

export function chooser() {
  const { book, choice } = session;
  const chosen = book.options.filter(({ on }) => on).map(({ value }) => value);
  const flip = (option) => attempt(() => choose({ ...choice, with: toggled(chosen, option) }));
  const label = [h("b", book.title), h("span.hint", say("change"))];
  return [
    field(
      say("rulebook"),
      button(label, () => attempt(browse), "row well"),
    ),
    book.options.length > 0 && field(say("options"), choices(book.options, chosen, flip)),
  ];
}
