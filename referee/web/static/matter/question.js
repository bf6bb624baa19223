// A typed question. One about something that happened opens the form; any other is answered in words.

import { drafts } from "../state/drafts.js";
import { attempt, request, rulesInUse, session, sourceFor, warmUp } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { button, card, field, hint, inlineForm, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explanation } from "../ui/explanation.js";
import { copy } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { say } from "../ui/words.js";
import { begin } from "./form.js";

const tableNames = () => session.view?.players.map(({ name }) => name);

/** A mishap of someone at the table, by name, is heard there. @param {string} question @param {number} [pick] */
const ask = (question, pick) =>
  attempt(async () => {
    const { situation, names } = await request("ask", { question, pick, names: tableNames() });
    drafts.asked = { question, pick };
    const isOfTable = ({ by }) =>
      session.view?.players.some(({ seat, name }) => seat === by && question.includes(name));
    const at = situation?.incident?.every(isOfTable) ? {} : undefined;
    if (situation) begin("ruling", { situation, question, names: names ?? undefined, at });
    go(situation ? "ruling/matter" : "ruling/answer");
  });

export function questionBox() {
  const more = {
    required: true,
    onfocus: () => warmUp(true).catch(() => {}),
    enterkeyhint: "send",
    placeholder: say("ask.example"),
  };
  const box = textBox(say("ask"), drafts, "question", more);
  return card(
    field(
      say("ask"),
      inlineForm(box, say("ask.send"), () => ask(drafts.question ?? "")),
    ),
  );
}

/** Heads a form that began as a question. @param {string} question */
export function questionLead(question) {
  function reconsider() {
    drafts.asked = { question, choosing: true };
    go("ruling/answer");
  }
  return card(h("blockquote", question), button(say("ask.otherwise"), reconsider, "row adding bare"));
}

/** @param {NonNullable<Drafts["asked"]>} asked @returns {View} */
export function answerScreen({ question, pick, choosing }) {
  const told = { ...rulesInUse(), ...sourceFor(), question, pick, names: tableNames() };
  const heard = watch("answer", "ask", told, `${pick} ${question}`);
  const view = { title: say("tab.ruling"), back: () => go("ruling") };
  const quoted = card(h("blockquote", question));
  if (!heard.reply) return { ...view, body: [quoted, unanswered(heard)] };

  const { headline, text, basis, explanation: said, readings, sure, ruling } = heard.reply;
  const reading = (each) =>
    button([h("b", each.text), hint(each.headline)], () => ask(question, each.pick), "entry");
  const inWords = () =>
    h(
      "section.card.ruling",
      { class: basis },
      h("h2", headline),
      !ruling.candidates.length && h("p.prose", text),
    );
  const isAnswered = !choosing && (sure || !readings.length);
  const others = readings.filter((each) => !isAnswered || each.pick !== (pick ?? 1));
  return {
    ...view,
    body: [
      quoted,
      isAnswered && (said ? explanation(said) : inWords()),
      others.length > 0 && [
        h("h3", say(isAnswered ? "ask.otherwise" : "ask.which")),
        h("section.card.list", others.map(reading)),
      ],
      h(
        ".buttons",
        isAnswered && button(say("share.text"), () => copy([question, headline, text].join("\n"))),
        button(say("ask.by_taps"), view.back),
      ),
    ],
  };
}
