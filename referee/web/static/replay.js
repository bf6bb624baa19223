// Opens a log and shows it in the viewer.

import { h } from "./dom.js";
import { button, field, notice } from "./controls.js";
import { download, fileButton } from "./files.js";
import { attempt, go, request, session } from "./session.js";
import { viewer } from "./viewer.js";
import { language, say } from "./words.js";

let pasted = "";
let error = null;
let opened = null;

const withLog = request;

const open = (log) =>
  attempt(async () => {
    try {
      opened = { log, lang: language(), draw: viewer(await withLog("replay", log), () => session.draw()) };
      error = null;
      go("replay/view");
    } catch (refusal) {
      [opened, error] = [null, refusal.message];
    }
  });

export function replayScreen(part) {
  if (part && opened) {
    if (opened.lang !== language()) setTimeout(() => open(opened.log));
    const screen = opened.draw();
    const save = () => attempt(async () => download("replay.html", (await withLog("replay/page", opened.log)).text, "text/html"));
    return { ...screen, back: () => go("replay"), body: [screen.body, button(say("replay.save"), save, "wide")] };
  }
  const area = h("textarea", {
    rows: 9,
    value: pasted,
    spellcheck: "false",
    placeholder: say("replay.example"),
    "aria-label": say("replay.paste"),
    oninput: ({ target }) => (pasted = target.value),
  });
  return {
    title: say("tab.replay"),
    subtitle: say("replay.formats"),
    body: [
      h("section.card", field(say("replay.paste"), area)),
      error && notice("bad", h("pre", error)),
      fileButton(say("replay.open"), ([file]) => open({ file })),
      session.view && button(say("replay.evening"), () => open({ log: session.view.ledger }), "wide"),
    ],
    dock: button(say("replay.check"), () => open({ log: pasted || area.placeholder }), "primary wide"),
  };
}
