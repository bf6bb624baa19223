// The shell: starts the referee, then draws the screen that the address names.

import { eveningTab } from "./evening/tab.js";
import { followLink } from "./matter/sharing.js";
import { rulingTab, scoreTab } from "./matter/tabs.js";
import { replayTab } from "./replay/tab.js";
import { rulesTab } from "./rules/tab.js";
import { dropDrafts, restoreDrafts, saveDrafts } from "./state/drafts.js";
import { isStatic, start } from "./state/engine.js";
import { attempt, refresh, restore, session, switchLanguage, warmUp } from "./state/session.js";
import { isWaiting } from "./state/watch.js";
import { button, notice } from "./ui/controls.js";
import { drawWith, h, redraw, render, svg } from "./ui/dom.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";
import { frame, go } from "./ui/frame.js";
import { closePanel, isPanelOpen, overlay } from "./ui/overlay.js";
import { tileRow } from "./ui/tiles.js";
import { language, say, setWords } from "./ui/words.js";

/** @type {Record<string, {icon: string, screen: (part: string) => View}>} */
const TABS = {
  table: { icon: "M4 4h16v16H4zM9 8h6M9 16h6M8 10.5v3M16 10.5v3", screen: eveningTab },
  ruling: {
    icon: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
    screen: rulingTab,
  },
  score: {
    icon: "M6 3h12v18H6zM9 7h6M9 12h.1M12 12h.1M15 12h.1M9 16h.1M12 16h.1M15 16h.1",
    screen: scoreTab,
  },
  replay: { icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 8.5v7l6-3.5z", screen: replayTab },
  rules: { icon: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14", screen: rulesTab },
};
const page = /** @type {HTMLElement} */ (document.getElementById("page"));

function tabBar(/** @type {string} */ current) {
  const tab = ([name, { icon }]) =>
    h(
      "a",
      { href: `#${name}`, "aria-current": name === current && "page" },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: icon })),
      say(`tab.${name}`),
    );
  return h("nav.tabs", Object.entries(TABS).map(tab));
}

/** A draft that cannot be drawn would otherwise bar its screen at every start. @returns {View} */
function screenOf(/** @type {string} */ tab, /** @type {string} */ part) {
  try {
    return TABS[tab].screen(part);
  } catch (error) {
    reportError(error);
    return {
      title: say(`tab.${tab}`),
      body: notice("bad", h("p", say("draft.broken")), button(say("clear"), dropDrafts)),
    };
  }
}

function draw() {
  const [name, part = ""] = location.hash.slice(1).split("/");
  const tab = Object.hasOwn(TABS, name) ? name : "table";
  const view = { subtitle: session.book.title, ...screenOf(tab, part) };
  const translate = () => attempt(() => switchLanguage(language() === "ja" ? "en" : "ja"));
  const corner = button(say("other_language"), translate, "quiet language");
  const above = overlay();
  if (!saveDrafts()) view.body = [notice("warn", say("storage.no_drafts")), view.body];
  render(page, [frame(view, { corner, tabs: tabBar(tab), inert: isPanelOpen() }), above]);
  page.setAttribute("aria-busy", String(Boolean(session.busy) || isWaiting()));
}

function arrive() {
  closePanel();
  if (location.hash.startsWith("#link/")) {
    const link = location.hash.slice("#link/".length);
    history.replaceState(null, "", "#ruling");
    attempt(async () => followLink(link));
  }
  go(location.hash.slice(1) || "table");
}

function splash(/** @type {Content[]} */ ...content) {
  render(page, h("main.splash", tileRow(["1m", "5p", "7z", "5s", "1s"]), h("h1", "referee"), content));
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  session.offline = true;
  redraw();
}

async function main() {
  const progress = (part) => document.querySelector("progress")?.setAttribute("value", part);
  setWords(await (await fetch("words.json")).json());
  const started = start((part) => progress(0.6 * part));
  await restore();
  restoreDrafts();
  splash(h("progress", { "aria-label": say("loading") }), h("p", say("loading")));
  await started;
  await refresh();
  progress(0.8);
  await warmUp(isStatic);
  history.replaceState(null, "", location.hash || "#table");
  guardAgainstDoubleTaps();
  addEventListener("hashchange", arrive);
  drawWith(draw);
  arrive();
  if (isStatic && "serviceWorker" in navigator) keepForOffline().catch(() => {});
}

main().catch((error) =>
  splash(
    notice("bad", error.message),
    button("↻", () => location.reload(), "primary"),
  ),
);
