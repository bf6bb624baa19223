// The removals and corrections made this evening, each of which can be taken back at any time.

import { propose } from "../matter/recording.js";
import { commit, tonight } from "../state/ledger.js";
import { attempt, request } from "../state/session.js";
import { button, fold } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { language, say } from "../ui/words.js";

const captionOf = (/** @type {Revision} */ { kind, what }) => say(`revision.${kind}`, what);

/** Entries made since stay, if they still fit. If not, they are set aside by a revision of their own. */
async function takeBack(/** @type {Revision} */ revision) {
  const { before, after } = revision;
  const taken = { kind: "restored", what: revision.what };
  const { view, kept } = await request("ledger/restore", { versions: [before, after] });
  propose(view, taken, { reversed: revision, note: kept ? undefined : say("revision.sets_aside") });
}

/** Straight after a revision, one tap takes it back. */
export function putBackButton() {
  const { evening } = tonight();
  const [latest] = evening.revisions ?? [];
  const putBack = async () =>
    commit(await request("ledger/show", { ledger: latest.before }), undefined, latest);
  const label = latest && [h("b", say("put_back")), h("span.hint", captionOf(latest))];
  return latest?.after === evening.ledger && button(label, () => attempt(putBack), "row");
}

export function revisionList() {
  const { revisions = [] } = tonight().evening;
  function row(revision) {
    const time = new Date(revision.time).toLocaleTimeString(language(), { timeStyle: "short" });
    return button(
      [h("b", captionOf(revision)), h("span.hint", time)],
      () => attempt(() => takeBack(revision)),
      "row",
    );
  }
  const list = h("section.card.list", revisions.map(row));
  return revisions.length > 0 && fold("revisions", say("revisions", revisions.length), list);
}
