// The screen on which something is entered in the ledger.

import { Matter } from "./matter.js";
import { go, session } from "./session.js";
import { tableScreen } from "./table.js";

let matter = null;

export function enter(form) {
  matter = new Matter(form, true);
  go("table/entry");
}

export function entryScreen() {
  if (!matter || matter.stale) return tableScreen();
  return { ...matter.screen(), subtitle: session.view.hand, back: () => go("table") };
}
