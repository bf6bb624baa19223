// Puts a matter in the ledger. Any change but an addition shows what it would do to the totals first.

import { drafts } from "../state/drafts.js";
import { commit, tonight } from "../state/ledger.js";
import { attempt, request } from "../state/session.js";
import { button, card, grouped, hint, notice, signed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/frame.js";
import { closePanel, openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";

/** The evening's totals and each game's points, where they differ. @param {Sheet} before @param {Sheet} after */
function differences(before, after) {
  function group(label, old = /** @type {any[]} */ ([]), fresh = /** @type {any[]} */ ([]), write = grouped) {
    const figure = (each) => (each === undefined ? "–" : write(each));
    const line = (name, at) =>
      old[at] !== fresh[at] &&
      h("li", h("b.name", name), h("span.was", figure(old[at])), h("span.arrow", "→"), figure(fresh[at]));
    const lines = before.names.map(line).filter(Boolean);
    return lines.length > 0 && [h("h3", label), h("ul.differences", lines)];
  }
  const zeros = before.names.map(() => 0);
  const total = (currency) =>
    group(
      say(currency),
      before.totals[currency] ?? zeros,
      after.totals[currency] ?? zeros,
      /** @type {any} */ (signed),
    );
  const points = (_, at) =>
    group(`${say("game", at + 1)} ${say("points")}`, before.games[at]?.points, after.games[at]?.points);
  const games = before.games.length > after.games.length ? before.games : after.games;
  return [...Object.keys({ ...before.totals, ...after.totals }).map(total), ...games.map(points)].filter(
    Boolean,
  );
}

/** Entries that the change would leave at odds with the book, or unsettled. @param {Sheet} before @param {Sheet} after */
function newFaults(before, after) {
  const faults = ({ rows }) =>
    rows.flatMap(({ hand, what, objections, unsettled }) =>
      [...objections, ...(unsettled.length ? [say("entry.unsettled")] : [])].map(
        (text) => `${hand} ${what}: ${text}`,
      ),
    );
  const known = faults(before);
  return faults(after).filter((fault) => !known.includes(fault));
}

/**
 * Shows the evening as it would be, and commits that on a second tap.
 * @param {EveningView} view @param {Pick<Revision, "kind" | "what">} revision
 * @param {{reversed?: Revision, note?: string, done?: () => unknown}} more
 */
export function propose(view, revision, { reversed, note, done } = {}) {
  const before = tonight().view.sheet;
  const confirm = () =>
    attempt(async () => {
      await commit(view, revision, reversed);
      closePanel();
      done?.();
    });
  openPanel(say(`propose.${revision.kind}`), () => {
    const changed = differences(before, view.sheet);
    return [
      h("b", revision.what),
      note && notice("warn", note),
      before.rows.length !== view.sheet.rows.length &&
        hint(say("propose.count", before.rows.length, view.sheet.rows.length)),
      card(changed.length ? changed : hint(say("propose.same"))),
      newFaults(before, view.sheet).map((text) => notice("bad", text)),
      hint(say("propose.reversible")),
      h(".buttons", button(say("cancel"), closePanel), button(say("propose.confirm"), confirm, "primary")),
    ];
  });
}

/** @param {import("./form.js").Form} form @param {Slot} slot */
export const record = (form, slot) =>
  attempt(async () => {
    const { entry, before } = form.matter.at ?? {};
    const told = { ...form.request(), despite: form.reply.entry.objections.length > 0 };
    const view = await request(entry ? "ledger/amend" : "ledger/add", told);
    function done() {
      drafts[slot] = null;
      go(entry || before ? "table/history" : "table");
    }
    const place = entry ?? before;
    if (place) {
      propose(
        view,
        { kind: entry ? "changed" : "inserted", what: view.sheet.rows[place - 1].what },
        { done },
      );
    } else {
      await commit(view);
      done();
    }
  });
