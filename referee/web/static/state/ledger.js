// Changes to the evening. Whatever a change removes is kept with the evening, and can be taken back.

import { download } from "../ui/files.js";
import { say } from "../ui/words.js";
import { keep, refresh, request, session } from "./session.js";
import { askForDurability } from "./storage.js";

/** For the screens that are shown only while an evening is open. */
export const tonight = () => /** @type {Session & {evening: Evening, view: EveningView}} */ (session);

/**
 * Saves the evening as the referee has rewritten it. A change that is more than an addition gives a `revision`.
 * @param {EveningView} view @param {Pick<Revision, "kind" | "what">} [revision] @param {Revision} [reversed]
 */
export async function commit(view, revision, reversed) {
  const { evening } = tonight();
  const revisions = (evening.revisions ?? []).filter((each) => each !== reversed);
  if (revision)
    revisions.unshift({ ...revision, before: evening.ledger, after: view.ledger, time: Date.now() });
  await keep({ evening: { ...evening, ledger: view.ledger, revisions } });
  session.view = view;
}

export const addEntry = async (/** @type {object} */ entry) => commit(await request("ledger/add", entry));

export async function undoLatest() {
  const what = tonight().view.sheet.rows.at(-1)?.what ?? "";
  await commit(await request("ledger/undo"), { kind: "removed", what });
}

/** Opens another evening, or none. The one that was open joins the past ones. @param {Evening | null} evening */
export async function switchEvening(evening) {
  const sheet = session.view?.sheet;
  const closed = session.evening
    ? [{ evening: session.evening, date: sheet?.date, names: sheet?.names }]
    : [];
  const past = [...closed, ...session.past].filter((each) => each.evening !== evening);
  await keep({ evening, past });
  askForDurability();
  await refresh();
}

export const ledgerName = () => `ledger-${session.view?.sheet.date ?? say("evening")}`;

export async function exportLedger() {
  const { evening } = tonight();
  download(`${ledgerName()}.log`, evening.ledger);
  await keep({ evening: { ...evening, exported: evening.ledger } });
}

/** Whether there are entries that only this browser has, and that it has not promised to keep. */
export function isAtRisk() {
  const { durable, evening, view } = tonight();
  return !durable && view.sheet.rows.length > 0 && evening.exported !== evening.ledger;
}
