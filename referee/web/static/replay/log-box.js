// The box for a typed log: numbered lines, a mark on each bad one, and each line as it was understood.

import { drafts } from "../state/drafts.js";
import { rulesInUse } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @typedef {{number: number, understood: string, error: string | null, mend: string | null}} Line */

/** A longer text is a server's log or a whole evening, and is only checked when it is replayed. */
const MOST_LINES = 400;

/** A bad line may come with a guess at what was meant. @param {Line} line */
function asUnderstood({ number, understood, error, mend }) {
  function takeMend() {
    drafts.log = drafts.log
      ?.split("\n")
      .with(number - 1, String(mend))
      .join("\n");
  }
  const words = h("span", error ?? h("code", understood), mend && button(say("log.mend", mend), takeMend));
  return (error || understood) && h("li", { class: error && "bad" }, h("span.number", number || ""), words);
}

/** The text lies over a copy of itself, which wraps alike and so carries the numbers and sets the height. */
export function logBox() {
  const log = drafts.log ?? "";
  const written = log.split("\n");
  const isShort = written.length <= MOST_LINES && log.length <= 80 * MOST_LINES;
  const heard = isShort && log.trim() ? watch("lines", "log/lines", { ...rulesInUse(), log }) : null;
  /** @type {Line[]} */
  const lines = heard?.reply?.lines ?? [];
  const isBad = (at) => lines.some(({ number, error }) => error && number === at + 1);
  const copy = isShort && written.map((text, at) => h("li", { class: isBad(at) && "bad" }, text || " "));
  const more = { spellcheck: "false", autocapitalize: "off", placeholder: say("replay.paste") };
  const box = textBox(say("replay.paste"), drafts, "log", more, "textarea");
  return [
    h(".log-box", h("ol", { "aria-hidden": true }, copy), box),
    heard?.error && unanswered(heard),
    lines.length > 0 && [h("h3", say("log.understood")), h("ol.understood", lines.map(asUnderstood))],
  ];
}
