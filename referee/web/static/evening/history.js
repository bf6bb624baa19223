// Every entry of the evening, newest first.

import { drafts } from "../state/drafts.js";
import { addEntry, tonight } from "../state/ledger.js";
import { attempt } from "../state/session.js";
import { button, fold, hint, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { AS_TYPED, enter, entryRow } from "./entry.js";
import { putBackButton, revisionList } from "./revisions.js";

function typedEntry() {
  async function add() {
    await addEntry({ lines: drafts.typedEntry });
    drafts.typedEntry = "";
  }
  return fold(
    "by-hand",
    say("history.by_hand"),
    hint(say("history.by_hand.hint")),
    textBox(say("lines"), drafts, "typedEntry", AS_TYPED, "textarea"),
    button(say("record"), () => attempt(add), "wide", { disabled: !drafts.typedEntry?.trim() }),
  );
}

/** @returns {View} */
export function historyScreen() {
  const { sheet, stage } = tonight().view;
  const rows = [...sheet.rows].reverse();
  const headingOf = (row) => `${say("game", row.game)} ${row.hand}`;
  const group = (heading) => [
    h("h3", heading),
    h("section.card.list", rows.filter((row) => headingOf(row) === heading).map(entryRow)),
  ];
  return {
    title: say("part.history"),
    body: [
      putBackButton(),
      rows.length ? [...new Set(rows.map(headingOf))].map(group) : h("p.empty", say("history.empty")),
      revisionList(),
      typedEntry(),
      stage === "playing" &&
        rows.length > 0 &&
        button(say("end.early"), () => enter({ game_end: {} }), "wide"),
    ],
  };
}
