// Makes a house rulebook from the commonest settings of the book in use, with no file to edit.

import { drafts } from "../state/drafts.js";
import { loadHouse } from "../state/houses.js";
import { attempt, request, rulesInUse, session } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, card, choices, field, fold, hint, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/frame.js";
import { toast } from "../ui/overlay.js";
import { say } from "../ui/words.js";

/** @param {any} setting @param {Record<string, unknown>} values */
function control({ name, text, value, choices: offered, open }, values) {
  const chosen = values[name] || value;
  const rule = offered.find((each) => each.value === chosen)?.text ?? chosen;
  const label = `${text} ${say("settings.other")}`;
  function pick(picked) {
    values[name] = picked;
  }
  return fold(
    `setting-${name}`,
    h("span.setting", { class: chosen !== value && "changed" }, text, h("b", rule)),
    choices(offered, chosen, pick, "stack"),
    open && textBox(label, values, name, { placeholder: say("settings.other") }),
  );
}

/** @returns {View} */
export function settingsScreen() {
  const { book } = session;
  if (drafts.settings?.parent !== book.id) drafts.settings = { parent: book.id, values: {} };
  const draft = drafts.settings;
  const heard = watch("settings", "settings", rulesInUse(), book.id);
  async function make() {
    const values = Object.fromEntries(Object.entries(draft.values).filter(([, value]) => value !== ""));
    const { files } = await request("house/new", {
      title: draft.title?.trim() || say("house.title"),
      facts: values,
    });
    await loadHouse(files);
    toast(say("settings.made"));
    go("rules");
  }
  const title = textBox(say("settings.title"), draft, "title", {
    maxlength: 40,
    placeholder: say("house.title"),
  });
  return {
    title: say("settings.heading"),
    back: () => go("rules"),
    body: [
      card(hint(say("settings.hint", book.title)), field(say("settings.title"), title)),
      heard.reply ? card(heard.reply.settings.map((each) => control(each, draft.values))) : unanswered(heard),
    ],
    dock: button(say("settings.make"), () => attempt(make), "primary wide"),
  };
}
