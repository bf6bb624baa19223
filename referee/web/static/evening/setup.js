// Starts an evening, or opens an earlier one.

import { chooser } from "../rules/chooser.js";
import { drafts } from "../state/drafts.js";
import { switchEvening } from "../state/ledger.js";
import { attempt, request, session } from "../state/session.js";
import { button, card, field, notice, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download, fileButton } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { say } from "../ui/words.js";

async function open(/** @type {Evening} */ evening) {
  await switchEvening(evening);
  drafts.entry = null;
  go("table");
}

/** @param {string} verb @param {object} told */
async function start(verb, told) {
  const { ledger, rules } = await request(verb, told);
  await open({ ledger, house: rules.house ? session.choice.house : undefined });
}

function trouble() {
  const ledger = session.evening?.ledger;
  const save = ledger && button(say("sheet.log"), () => download("ledger.log", ledger));
  return (
    session.trouble && notice("bad", ledger && h("p", say("setup.trouble")), h("p", session.trouble), save)
  );
}

/** @returns {View} */
export function setupScreen() {
  const { book, past } = session;
  drafts.names ??= [...(past[0]?.names ?? [])];
  const typed = drafts.names;
  const seats = Object.keys(book.resting);
  function nameBox(_, seat) {
    const label = say("setup.player", seat + 1);
    return textBox(label, typed, seat, {
      maxlength: 24,
      placeholder: seat ? label : say("setup.first", label),
    });
  }
  const names = () => seats.map((_, seat) => typed[seat]?.trim() || `P${seat + 1}`);
  const earlier = ({ evening, date, names: who = [] }) =>
    button(
      [h("b", date ?? say("evening")), h("span.hint", who.join(" "))],
      () => attempt(() => open(evening)),
      "row",
    );
  return {
    title: say("setup"),
    subtitle: say(session.offline ? "setup.offline" : "setup.tagline"),
    body: [
      trouble(),
      card(chooser()),
      card(field(say("setup.names"), h(".names", seats.map(nameBox)))),
      fileButton(say("setup.import"), (read) =>
        attempt(async () => start("ledger/show", { file: (await read())[0] })),
      ),
      past.length > 0 && [
        h("h3", say("setup.past")),
        h("section.card.list", past.map(/** @type {any} */ (earlier))),
      ],
    ],
    dock: button(
      say("setup.begin"),
      () => attempt(() => start("ledger/new", { names: names() })),
      "primary wide",
    ),
  };
}
