// The box for a typed log: numbered lines, a mark on each bad one, and each line as it was understood.

import { drafts } from "../state/drafts.js";
import { rulesInUse } from "../state/session.js";
import { watch } from "../state/watch.js";
import { textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** A longer text is a server's log or a whole evening, and is only checked when it is replayed. */
const MOST_LINES = 400;
const LEAST_LINES = 8;

/** @param {{line: number, understood: string, error: string | null}[]} lines */
export function understood(lines) {
  const row = ({ line, understood: words, error }) =>
    h("li", { class: error && "bad" }, h("span.number", line), error ?? words);
  return lines.length > 0 && h("ol.understood", { "aria-label": say("log.understood") }, lines.map(row));
}

/** The text lies over a copy of itself, which wraps alike and so carries the numbers and sets the height. */
export function logBox() {
  const log = drafts.log ?? "";
  const written = log.split("\n");
  const isShort = written.length <= MOST_LINES && log.length <= 80 * MOST_LINES;
  const lines =
    (isShort && log.trim() && watch("lines", "log/lines", { ...rulesInUse(), log }).reply?.lines) || [];
  const isBad = (number) => lines.some(({ line, error }) => error && line === number);
  const copy = Array.from({ length: isShort ? Math.max(written.length, LEAST_LINES) : 0 }, (_, at) =>
    h("li", { class: isBad(at + 1) && "bad" }, written[at] || " "),
  );
  const more = { spellcheck: "false", autocapitalize: "off", placeholder: say("replay.paste") };
  return [
    h(
      ".log-box",
      h("ol", { "aria-hidden": true }, copy),
      textBox(say("replay.paste"), drafts, "log", more, "textarea"),
    ),
    understood(lines),
  ];
}
