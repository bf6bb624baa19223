// Every entry of the evening, each of which can be read, corrected or taken back.

import { h } from "./dom.js";
import { amount, button, fold, openPanel } from "./controls.js";
import { enter } from "./entry.js";
import { explanation } from "./explanation.js";
import { endForm } from "./forms.js";
import { attempt, changeLedger, putBack, request, session } from "./session.js";
import { eveningParts } from "./table.js";
import { say } from "./words.js";

export const putBackButton = () => session.takenBack.length > 0 && button(say("put_back"), () => attempt(putBack), "wide");

function linesForm(start, label, submit) {
  const area = h("textarea", { rows: 5, value: start, spellcheck: "false", autocapitalize: "off", "aria-label": say("lines") });
  return [area, button(label, () => submit(area.value), "wide")];
}

async function inspect(row) {
  const { explanations } = await request("ledger/entry", { entry: row.entry });
  openPanel(row.what, (panel) => {
    const change = (verb, body) => attempt(async () => (await changeLedger(verb, { entry: row.entry, ...body }), panel.close()));
    return [
      explanations.map((said, at) => explanation(said, `entry-${at}`)),
      fold("correct", say("entry.correct"), linesForm(row.lines.join("\n"), say("entry.save"), (lines) => change("amend", { lines }))),
      h(".buttons", button(say("entry.delete"), () => change("amend"), "danger"), button(say("entry.rewind"), () => confirm(say("entry.rewind") + "?") && change("undo"), "danger")),
    ];
  });
}

export function entryRow(row) {
  const { names } = session.view.sheet;
  const moved = Object.entries(row.changes);
  const share = (name, at) => {
    const own = moved.filter(([, figures]) => figures[at]);
    return own.length > 0 && h("span.moved", name, own.map(([currency, figures]) => amount(currency, figures[at])));
  };
  return button(
    [
      h("b", row.what),
      h("span.shares", names.map(share)),
      row.objections.map((text) => h("span.objection", text)),
      row.unsettled.length > 0 && h("span.objection", say("entry.unsettled")),
    ],
    () => attempt(() => inspect(row)),
    "entry",
  );
}

export function historyScreen() {
  const { sheet, stage } = session.view;
  const groups = new Map();
  for (const row of [...sheet.rows].reverse()) {
    const heading = `${say("game", row.game)} ${row.hand}`;
    groups.set(heading, [...(groups.get(heading) ?? []), row]);
  }
  const add = (lines) => attempt(() => changeLedger("add", { lines }));
  return {
    title: say("part.history"),
    body: [
      eveningParts("history"),
      putBackButton(),
      !groups.size && h("p.empty", say("history.empty")),
      [...groups].map(([heading, rows]) => [h("h3", heading), h("section.card.list", rows.map(entryRow))]),
      fold("by-hand", say("history.by_hand"), h("p.hint", say("history.by_hand.hint")), linesForm("", say("record"), add)),
      stage === "playing" && sheet.rows.length > 0 && button(say("end.early"), () => enter(endForm), "wide"),
    ],
  };
}
