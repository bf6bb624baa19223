// The rules' tab: the book in use, what can be taken away from it, and its clauses.

import { houseInUse } from "../state/houses.js";
import { attempt, request, session, sourceFor } from "../state/session.js";
import { button, card, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download, fromBase64 } from "../ui/files.js";
import { say } from "../ui/words.js";
import { chooser } from "./chooser.js";
import { clauses } from "./clauses.js";
import { settingsScreen } from "./settings.js";
import { sourceButton } from "./source.js";

async function saveEdition() {
  const { text } = await request("members", sourceFor());
  download(`${session.book.id}.html`, text, "text/html");
}

async function saveHouse() {
  const { name, data } = await request("house/zip", { house: houseInUse() });
  download(name, fromBase64(data), "application/zip");
}

/** @param {string} part @returns {View} */
export function rulesTab(part) {
  const { book, view } = session;
  if (part === "settings" && !view && !houseInUse()) return settingsScreen();
  const options = book.options.filter(({ on }) => on).map(({ text }) => h("span.tag", text));
  return {
    title: say("tab.rules"),
    body: [
      card(
        view ? [h("h2", book.title), h("p.tags", options), hint(say("rulebook.fixed"))] : chooser(),
        hint(book.source),
        h(
          ".buttons.wrapping",
          sourceButton(),
          button(say("members"), () => attempt(saveEdition)),
          houseInUse() && button(say("house.save"), () => attempt(saveHouse)),
        ),
      ),
      clauses(book),
    ],
  };
}
