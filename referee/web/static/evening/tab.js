// The table's tab: setting up, or one of the screens of the open evening.

import { draftIn } from "../matter/form.js";
import { matterScreen } from "../matter/matter.js";
import { tonight } from "../state/ledger.js";
import { session } from "../state/session.js";
import { choices } from "../ui/controls.js";
import { go } from "../ui/frame.js";
import { say } from "../ui/words.js";
import { historyScreen } from "./history.js";
import { setupScreen } from "./setup.js";
import { sheetScreen } from "./sheet.js";
import { tableScreen } from "./table.js";

const PARTS = { table: tableScreen, history: historyScreen, sheet: sheetScreen };

/** Dice and the end of a game belong to the hand just played, not to the next. @param {Matter} matter @returns {View} */
function entryScreen(matter) {
  const { sheet, hand } = tonight().view;
  const { entry, before } = matter.at ?? {};
  const place = entry ?? before;
  const row = place
    ? sheet.rows[place - 1]
    : (matter.situation.dice || matter.situation.game_end) && sheet.rows.at(-1);
  const doing = place && say(entry ? "entry.correcting" : "entry.inserting", place);
  return {
    ...matterScreen(matter, "entry"),
    subtitle: [row?.hand ?? hand, doing].filter(Boolean).join(" · "),
    back: () => go(place ? "table/history" : "table"),
  };
}

/** @param {string} part @returns {View} */
export function eveningTab(part) {
  if (!session.view) return setupScreen();
  const matter = draftIn("entry");
  if (part === "entry" && matter) return entryScreen(matter);
  const current = Object.hasOwn(PARTS, part) ? part : "table";
  const parts = Object.keys(PARTS).map((value) => ({ value, text: say(`part.${value}`) }));
  const switcher = choices(parts, current, (to) => go(to === "table" ? to : `table/${to}`), "segments");
  const view = PARTS[current]();
  return { ...view, body: [switcher, view.body] };
}
