// The screen on which something is entered in the ledger.

import { Matter } from "./matter.js";
import { go, session } from "./session.js";
import { tableScreen } from "./table.js";

let matter = null;

export function enter(form) {
  matter = new Matter(form, true);
  go("table/entry");
}

/** Dice and the end of a game belong to the hand just played, not to the one that the table shows next. */
export function entryScreen() {
  if (!matter || matter.stale) return tableScreen();
  return { ...matter.screen(), subtitle: matter.form.closesHand ? session.view.sheet.rows.at(-1).hand : session.view.hand, back: () => go("table") };
}
