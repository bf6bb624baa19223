// Makes a house rulebook from the commonest settings of the book in use, with no file to edit.

import { drafts } from "../state/drafts.js";
import { loadHouse } from "../state/houses.js";
import { attempt, request, rulesInUse, session } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, card, choices, field, hint, textBox } from "../ui/controls.js";
import { go } from "../ui/frame.js";
import { toast } from "../ui/overlay.js";
import { say } from "../ui/words.js";

/** @param {any} setting @param {Record<string, unknown>} values */
function control({ name, text, value, choices: offered }, values) {
  function pick(picked) {
    values[name] = picked;
  }
  const box = () => textBox(text, values, name, { inputmode: "numeric", placeholder: String(value ?? "") });
  return field(text, offered.length ? choices(offered, values[name] ?? value, pick) : box());
}

/** @returns {View} */
export function settingsScreen() {
  const { book } = session;
  if (drafts.settings?.parent !== book.id) drafts.settings = { parent: book.id, values: {} };
  const draft = drafts.settings;
  const heard = watch("settings", "settings", rulesInUse(), book.id);
  async function make() {
    const values = Object.fromEntries(Object.entries(draft.values).filter(([, value]) => value !== ""));
    const { files } = await request("house/new", { title: draft.title?.trim() || say("house.title"), facts: values });
    await loadHouse(files);
    toast(say("settings.made"));
    go("rules");
  }
  const title = textBox(say("settings.title"), draft, "title", { maxlength: 40, placeholder: say("house.title") });
  return {
    title: say("settings"),
    back: () => go("rules"),
    body: [
      card(hint(say("settings.hint", book.title)), field(say("settings.title"), title)),
      heard.reply ? card(heard.reply.settings.map((each) => control(each, draft.values))) : unanswered(heard),
    ],
    dock: button(say("settings.make"), () => attempt(make), "primary wide"),
  };
}
