// One entry of the ledger: its row, and the panel in which it is read, corrected, added before or removed.

import { begin } from "../matter/form.js";
import { propose } from "../matter/recording.js";
import { drafts } from "../state/drafts.js";
import { tonight } from "../state/ledger.js";
import { attempt, request, sourceFor } from "../state/session.js";
import { amount, button, choices, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explanation } from "../ui/explanation.js";
import { go } from "../ui/frame.js";
import { openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";

export const AS_TYPED = { rows: 5, spellcheck: "false", autocapitalize: "off" };

/** Opens the form for an entry. @param {Situation} situation @param {Matter["at"]} at @param {Shares} [paid] */
export function enter(situation, at = {}, paid) {
  const ledger = at.entry || at.before ? tonight().view.ledger : undefined;
  begin("entry", { situation, at, paid, ledger });
  go("table/entry");
}

function insertBefore(/** @type {Row} */ row) {
  const { book } = tonight();
  const kinds = {
    declare: { action: { kind: book.form.riichi[0] } },
    ...(book.extractable.length > 0 && { extract: { action: { kind: "extract" } } }),
    mishap: { incident: [{}] },
    win: { win: [{}] },
    draw: { draw: {} },
    ...(book.form.dice_throws > 0 && { dice: { dice: {} } }),
  };
  const offered = Object.entries(kinds).map(([key, value]) => ({ value, text: say(key) }));
  const pick = (situation) => enter(situation, { before: row.entry });
  openPanel(say("entry.insert"), () => choices(offered, null, pick, "pairs large"));
}

/** For an entry that no form can hold, such as a whole hand that was typed. @param {Row} row */
function rewrite({ entry, what, lines }) {
  const was = lines.join("\n");
  const draft = drafts.rewrite?.was === was ? drafts.rewrite : { was, text: was };
  drafts.rewrite = draft;
  const review = () =>
    attempt(async () =>
      propose(await request("ledger/amend", { entry, lines: draft.text }), { kind: "changed", what }),
    );
  openPanel(say("entry.correct"), () => [
    textBox(say("lines"), draft, "text", AS_TYPED, "textarea"),
    button(say("record.review"), review, "primary wide"),
  ]);
}

async function inspect(/** @type {Row} */ row) {
  const { entry, what } = row;
  const { explanations, situation, paid } = await request("ledger/entry", { entry, ...sourceFor() });
  const correct = () => (situation ? enter(situation, { entry }, paid ?? undefined) : rewrite(row));
  const remove = (verb, kind) => () =>
    attempt(async () => propose(await request(verb, { entry }), { kind, what }));
  openPanel(`${entry}. ${what}`, () => [
    h(
      ".choices.pairs",
      button(say("entry.correct"), correct, "soft"),
      button(say("entry.insert"), () => insertBefore(row), "soft"),
      button(say("entry.delete"), remove("ledger/amend", "removed"), "danger"),
      button(say("entry.rewind"), remove("ledger/undo", "rewound"), "danger"),
    ),
    explanations.map((said, at) => explanation(said, { id: `entry-${at}`, provisional: false })),
  ]);
}

export function entryRow(/** @type {Row} */ row) {
  const moved = Object.entries(row.changes);
  function share(name, at) {
    const own = moved.filter(([, figures]) => figures[at]);
    const figures = own.map(([currency, all]) => amount(currency, all[at]));
    return own.length > 0 && h("span.moved", name, figures);
  }
  const content = [
    h("b", h("span.number", row.entry), row.what),
    h("span.shares", tonight().view.sheet.names.map(share)),
    row.objections.map((text) => h("span.objection", text)),
    row.unchecked.length > 0 && h("span.hint", say("entry.unchecked")),
    row.unsettled.length > 0 && h("span.objection", say("entry.unsettled")),
  ];
  return button(content, () => attempt(() => inspect(row)), "entry");
}
