// The one screen for a matter: its form, its facts, the ruling, and under the thumb whatever comes next.

import { drafts } from "../state/drafts.js";
import { rulesInUse, session, sourceFor } from "../state/session.js";
import { unanswered, watch } from "../state/watch.js";
import { amount, button, card, choices, hint, notice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explanation } from "../ui/explanation.js";
import { go } from "../ui/frame.js";
import { nameTiles } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { agreePayment } from "./agreement.js";
import { described, factList, question } from "./facts.js";
import { begin, Form } from "./form.js";
import { keepPrecedent, maySetPrecedent, saveCase } from "./keeping.js";
import { record } from "./recording.js";
import { share } from "./sharing.js";
import { TOPICS } from "./topics.js";

/** @param {Seat[]} seats @param {Shares} changes */
function totals(seats, changes) {
  const currencies = Object.keys(changes);
  const figures = (seat) => currencies.map((currency) => amount(currency, changes[currency][seat] ?? 0));
  const column = ({ value, text }) => h("div", h("span.name", text), figures(value));
  return currencies.length > 0 && h(".totals", seats.map(column));
}

/** At the table, the ledger has its own round, dealer and points, and the one to blame must be a player. @param {Form} form */
function linkSwitch(form) {
  const ways = [true, false].map((value) => ({ value, text: say(value ? "link.table" : "link.apart") }));
  function link(isLinked) {
    const strangers = form.matter.names?.filter((name) =>
      session.view?.players.every((each) => each.name !== name),
    );
    for (const each of isLinked ? (form.situation.incident ?? []) : []) {
      if (strangers?.includes(form.seat(each.by).text)) delete each.by;
    }
    form.matter.at = isLinked ? {} : undefined;
    for (const path of form.told()) if (isLinked && form.fact(path)?.kept) form.set(path, undefined);
  }
  return session.view && !form.matter.rules && choices(ways, form.linked, link, "segments");
}

/** Those that the form does not already show: as a button that is off, a count of none, or no other mishap. @param {Form} form */
function assumptions(form) {
  const isShown = ({ path, value }) =>
    form.get(path) !== undefined ||
    form.fact(path)?.type === "[Earlier]" ||
    TOPICS[form.topic].owns(form, path) ||
    (form.fact(path)?.summary && !value);
  return (form.reply?.assumed ?? []).filter((each) => !isShown(each));
}

/** @param {Form} form */
function outcome(form) {
  const { explanation: said, entry, needs } = form.reply;
  const { matter, seats } = form;
  const besides = entry && totals(seats, entry.besides);
  const forget = () => Object.assign(matter, { paid: undefined });
  return [
    said && explanation(said, { inForm: true, provisional: needs.length > 0 }),
    besides && card(h("b", say("entry.besides")), besides),
    matter.paid &&
      entry &&
      card(h("b", say("agreed")), totals(seats, matter.paid), button(say("agreed.forget"), forget)),
    !said?.reasons.length && entry?.objections.map((objection) => notice("bad", objection)),
    h(
      ".buttons.wrapping",
      said && button(say("share"), () => share(form)),
      said && button(say("save_case"), () => saveCase(form)),
      maySetPrecedent(form) && !needs.length && button(say("precedent"), () => keepPrecedent(form)),
      said && entry && !entry.unsettled.length && button(say("agree"), () => agreePayment(form)),
    ),
  ];
}

/** @param {Form} form @param {Slot} slot */
function nextStep(form, slot) {
  const { needs, entry, changes } = form.reply;
  const assumed = assumptions(form);
  const { at, paid } = form.matter;
  if (needs.length && !(paid && entry && !entry.refusal)) return question(form, needs[0]);
  const showFacts = () => document.getElementById("facts")?.scrollIntoView({ block: "center" });
  const summary = [
    assumed.length > 0 && h("a.hint", { onclick: showFacts }, say("assumed.count", assumed.length)),
    totals(form.seats, changes),
  ];
  if (!entry) return summary.some(Boolean) && summary;
  if (entry.unsettled.length) {
    return [notice("warn", say("agree.why")), button(say("agree"), () => agreePayment(form), "primary wide")];
  }
  if (entry.refusal) return notice("bad", entry.refusal);
  const label = entry.objections.length
    ? "record.despite"
    : at?.entry || at?.before
      ? "record.review"
      : "record";
  return [summary, button(say(label), () => record(form, slot), "primary wide")];
}

/** The engine names a fact by its key, and the page by its label. @param {Form} form @param {Watched} heard */
function refusal(form, heard) {
  const fault = heard.error?.field;
  if (!fault) return unanswered(heard);
  const isFact = form.fact(fault.path);
  return unanswered(
    heard,
    isFact ? say("labelled", described(form, fault.path).text, fault.cause) : fault.cause,
  );
}

/** @param {Slot} slot */
function clearing(slot) {
  const earlier = drafts.cleared?.[slot];
  function clear() {
    begin(slot, null);
    go(slot === "entry" ? "table" : slot);
  }
  return h(
    ".buttons",
    button(say("clear"), clear, "quiet faint"),
    earlier && !earlier.ledger && button(say("clear.undo"), () => begin(slot, earlier), "quiet faint"),
  );
}

/** The form, or whatever it is waiting for: the rulebook of a link, or the table at an earlier entry. @param {Matter} matter */
function formOf(matter) {
  if (matter.rules) {
    const menu = watch("own book", "book", matter.rules, matter.id);
    if (menu.reply) nameTiles(menu.reply.tiles);
    return menu.reply ? new Form(matter, menu.reply) : menu;
  }
  const place = matter.at?.entry ?? matter.at?.before;
  if (!place) return new Form(matter, session.book, matter.at && session.view?.players);
  const then = watch("then", "ledger/undo", { ...rulesInUse(), entry: place }, matter.id);
  return then.reply ? new Form(matter, session.book, then.reply.players) : then;
}

/** @param {Matter} matter @param {Slot} slot @param {Content} [lead] @returns {View} */
export function matterScreen(matter, slot, lead) {
  const form = formOf(matter);
  if (!(form instanceof Form)) return { title: say("tab.ruling"), body: [unanswered(form), clearing(slot)] };
  const topic = TOPICS[form.topic];
  const controls = topic.draw(form);
  const heard =
    topic.isReady(form) && watch("ruling", "rule", { ...form.request(), ...sourceFor(form.book) }, matter.id);
  form.reply = heard ? heard.reply : null;
  const dock = heard && (heard.error ? refusal(form, heard) : form.reply && nextStep(form, slot));
  return {
    title: topic.title(form),
    subtitle: form.book.title,
    body: [
      slot !== "entry" && linkSwitch(form),
      form.reply?.hands_off && notice("stop", h("b", say("hands_off")), h("p", say("hands_off.why"))),
      lead,
      controls,
      (heard || form.told().some((path) => !topic.owns(form, path))) &&
        factList(form, (path) => topic.owns(form, path), assumptions(form)),
      form.reply ? outcome(form) : heard ? !heard.error && unanswered(heard) : hint(say("matter.unready")),
      clearing(slot),
    ],
    dock: dock && h("div", { inert: heard.waiting }, dock),
  };
}
