// The replay's tab: a hand by taps, a typed or pasted log, or a file, and then the viewer.

import { openCarried } from "../matter/sharing.js";
import { drafts } from "../state/drafts.js";
import { attempt, request, rulesInUse, session, sourceFor } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, card, choices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download, fileButton } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { say } from "../ui/words.js";
import { tappedHand, tappedLog } from "./by-taps.js";
import { logBox } from "./log-box.js";
import { viewer } from "./viewer.js";

function open(/** @type {object} */ log) {
  drafts.replayed = { log, position: {} };
  go("replay/view");
}

/** What was in the box is kept, and can be brought back. */
function fillBox(/** @type {string} */ log) {
  Object.assign(drafts, {
    earlierLog: drafts.log === log ? drafts.earlierLog : drafts.log,
    log,
    typing: true,
  });
}

/** @param {NonNullable<Drafts["replayed"]>} replayed @returns {View} */
function viewScreen({ log, position }) {
  const heard = watch("replay", "replay", { ...rulesInUse(), ...sourceFor(), ...log }, log);
  const back = () => go("replay");
  if (!heard.reply) return { title: say("tab.replay"), back, body: unanswered(heard) };
  const { rules, hands } = heard.reply;
  const save = async () => download("replay.html", (await request("replay/page", log)).text, "text/html");
  function more({ situation, hand }) {
    const reopen = () => openCarried({ situation, rules, names: hands[hand - 1].names }, "replay/view");
    return h(
      ".buttons",
      situation && button(say("replay.reopen"), () => attempt(reopen)),
      button(say("replay.save"), () => attempt(save)),
    );
  }
  return { ...viewer(heard.reply, position, more), back };
}

function typed() {
  const { log, earlierLog } = drafts;
  return card(
    logBox(),
    h(
      ".buttons",
      !log?.trim() && button(say("replay.use_example"), () => fillBox(say("replay.example"))),
      log?.trim() && button(say("clear"), () => fillBox(""), "quiet faint"),
      earlierLog && button(say("clear.undo"), () => fillBox(earlierLog), "quiet faint"),
    ),
  );
}

/** @param {string} part @returns {View} */
export function replayTab(part) {
  if (part === "view" && drafts.replayed) return viewScreen(drafts.replayed);
  const { typing = false } = drafts;
  const ways = [false, true].map((value) => ({
    value,
    text: say(value ? "replay.typing" : "replay.tapping"),
  }));
  const log = typing ? (drafts.log ?? "") : tappedLog();
  const evening = session.view?.ledger;
  return {
    title: say("tab.replay"),
    body: [
      choices(ways, typing, (way) => Object.assign(drafts, { typing: way }), "segments"),
      typing ? typed() : [tappedHand(), log && button(say("replay.as_text"), () => fillBox(log), "wide")],
      h(
        ".buttons",
        fileButton(say("replay.open"), (read) => attempt(async () => open({ file: (await read())[0] }))),
        evening && button(say("replay.evening"), () => open({ log: evening })),
      ),
    ],
    dock: button(say("replay.check"), () => open({ log }), "primary wide", { disabled: !log.trim() }),
  };
}
