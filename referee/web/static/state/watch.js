// Lets a screen be drawn from the API's answers: it says what it wants, and is drawn again when that comes.

import { button, notice } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { isPanelOpen } from "../ui/overlay.js";
import { language, say } from "../ui/words.js";
import { call } from "./engine.js";

/** @type {Map<string, Watched>} */
const watches = new Map();

/** One call at a time is in flight for a watch, and the latest wish follows it. @param {Watched} watched */
async function pursue(watched) {
  watched.waiting = true;
  let wish;
  do {
    wish = watched.wish;
    const [verb, request] = JSON.parse(wish);
    const outcome = await call(verb, request).then(
      (reply) => ({ reply, error: null }),
      (error) => ({ reply: null, error }),
    );
    if (wish === watched.wish) Object.assign(watched, outcome);
  } while (wish !== watched.wish);
  watched.waiting = false;
  redraw();
}

/**
 * The answer to a call. While a changed call is `waiting`, the last answer under that name stays,
 * unless it was about another `subject`. Behind a panel, a change waits until that is closed.
 * @param {string} name @param {string} verb @param {object} request @param {unknown} [subject]
 */
export function watch(name, verb, request, subject) {
  const wish = JSON.stringify([verb, { lang: language(), ...request }]);
  let watched = watches.get(name);
  if (!watched || watched.subject !== subject) {
    watched = { subject, wish: "", reply: null, error: null, waiting: false };
    watches.set(name, watched);
  }
  if (watched.wish !== wish && !(watched.wish && isPanelOpen())) {
    watched.wish = wish;
    if (!watched.waiting) pursue(watched);
  }
  return watched;
}

export const isWaiting = () => [...watches.values()].some(({ waiting }) => waiting);

/** What stands in for an answer that has not come. @param {Watched} watched */
export function unanswered(watched, text = watched.error?.message) {
  if (!watched.error) return h("progress.waiting");
  const again = () => Object.assign(watched, { wish: "", error: null });
  return notice("bad", h("p", text), watched.error.passing && button(say("retry"), again));
}
