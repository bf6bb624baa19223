// The shell: starts the referee, then draws the screen that the address names.

import { h, redraw, svg } from "./dom.js";
import { button, notice } from "./controls.js";
import { isStatic, start } from "./engine.js";
import { entryScreen } from "./entry.js";
import { historyScreen } from "./history.js";
import { replayScreen } from "./replay.js";
import { rulebookScreen } from "./rulebook.js";
import { rulingScreen, scoreScreen } from "./desk.js";
import { attempt, configure, refresh, request, restore, session } from "./session.js";
import { setupScreen } from "./setup.js";
import { sheetScreen } from "./sheet.js";
import { tableScreen } from "./table.js";
import { tileRow } from "./tiles.js";
import { language, say } from "./words.js";

const OF_EVENING = { "": tableScreen, history: historyScreen, sheet: sheetScreen, entry: entryScreen };
const TABS = {
  table: {
    icon: "M4 4h16v16H4zM9 8h6M9 16h6M8 10.5v3M16 10.5v3",
    screen: (part) => (session.view ? (OF_EVENING[part] ?? tableScreen)() : setupScreen()),
  },
  ruling: { icon: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z", screen: rulingScreen },
  score: { icon: "M6 3h12v18H6zM9 7h6M9 12h.1M12 12h.1M15 12h.1M9 16h.1M12 16h.1M15 16h.1", screen: scoreScreen },
  replay: { icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 8.5v7l6-3.5z", screen: replayScreen },
  rules: { icon: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14", screen: rulebookScreen },
};
const page = document.getElementById("page");

function tabBar(current) {
  return h(
    "nav.tabs",
    Object.entries(TABS).map(([name, { icon }]) =>
      h(
        "a",
        { href: `#${name}`, "aria-current": name === current ? "page" : false },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: icon })),
        say(`tab.${name}`),
      ),
    ),
  );
}

/** A screen is `{title, body}`, with perhaps `back`, `subtitle`, and a `dock` that stays under the thumb. */
function draw() {
  const [name, part = ""] = location.hash.slice(1).split("/");
  const tab = Object.hasOwn(TABS, name) ? name : "table";
  const { title, subtitle = session.book.title, back, body, dock } = TABS[tab].screen(part);
  const other = language() === "ja" ? "en" : "ja";
  redraw(
    page,
    h(
      "header.top",
      back && h("button.quiet.back", { type: "button", "aria-label": say("back"), onclick: back }, "‹"),
      h(".titles", h("h1", title), h("p", subtitle)),
      button(say("other_language"), () => attempt(() => configure({ lang: other })), "quiet language"),
    ),
    h("main", body),
    h("footer.bottom", dock && h(".dock", dock), tabBar(tab)),
  );
}

function splash(...content) {
  redraw(page, h("main.splash", tileRow(["1f", "5gp", "7z", "5bz", "5rs"]), h("h1", "referee"), content));
}

async function main() {
  const bar = h("progress", { value: 0.03, "aria-label": "referee" });
  const started = start((part) => (bar.value = 0.7 * part));
  await restore();
  splash(bar, h("p", say("loading")));
  await started;
  bar.value = 0.7;
  await refresh();
  bar.value = 0.85;
  await request("warm");
  session.draw = draw;
  addEventListener("hashchange", () => (draw(), scrollTo(0, 0)));
  draw();
  if (isStatic && "serviceWorker" in navigator) {
    navigator.serviceWorker.register("offline.js");
    navigator.serviceWorker.ready.then(() => ((session.offline = true), draw()));
  }
}

main().catch((error) => splash(notice("bad", error.message), button(say("retry"), () => location.reload())));
