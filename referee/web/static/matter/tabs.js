// The two tabs for settling a point at any time: a question or a mishap, and the worth of a win.

import { drafts } from "../state/drafts.js";
import { session } from "../state/session.js";
import { button, card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/frame.js";
import { say } from "../ui/words.js";
import { begin, draftIn } from "./form.js";
import { incidentKinds } from "./incident.js";
import { matterScreen } from "./matter.js";
import { answerScreen, questionBox, questionLead } from "./question.js";

/** A new matter is at the evening's table, if there is one. @param {Situation} situation */
const fresh = (situation) => ({ situation, at: session.view ? {} : undefined });

function hear(/** @type {Situation} */ situation) {
  begin("ruling", fresh(situation));
  go("ruling/matter");
}

export const resumeButton = (/** @type {string} */ route) =>
  button([h("b", say("resume")), h("span.hint", "›")], () => go(route), "row soft");

/** @param {string} part @returns {View} */
export function rulingTab(part) {
  const matter = draftIn("ruling");
  if (part === "answer" && drafts.asked) return answerScreen(drafts.asked);
  if (part === "matter" && matter) {
    const lead = matter.question && questionLead(matter.question);
    return { ...matterScreen(matter, "ruling", lead), back: () => go(matter.from ?? "ruling") };
  }
  const draw = button(say("draw"), () => hear({ draw: {} }), "wide");
  return {
    title: say("tab.ruling"),
    body: [
      matter && resumeButton("ruling/matter"),
      questionBox(),
      card(incidentKinds(session.book, (kind) => hear({ incident: [{ kind }] }), draw)),
    ],
  };
}

/** @returns {View} */
export function scoreTab() {
  if (!drafts.score) begin("score", fresh({ win: [{}] }));
  return { ...matterScreen(/** @type {Matter} */ (drafts.score), "score"), title: say("tab.score") };
}
