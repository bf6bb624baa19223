// The two tabs for settling a point at any time: a question or a mishap, and the worth of a win.

import { h } from "./dom.js";
import { button, choices, field, fold } from "./controls.js";
import { drawForm, incidentForm, questionForm } from "./forms.js";
import { Matter } from "./matter.js";
import { go, request, session } from "./session.js";
import { winForm } from "./win.js";
import { say } from "./words.js";

const COMMONEST = ["spilled-pocchi", "false-call", "revealed-hand", "false-riichi", "too-many-tiles", "too-few-tiles", "wall-collapse", "peek"];

let apart = false;
let heard = null;
let scored = null;
let typed = "";
let indexed = null;

const linked = () => Boolean(session.view) && !apart;

function linkSwitch() {
  const ways = [{ value: false, text: say("link.table") }, { value: true, text: say("link.apart") }];
  return session.view && choices(ways, apart, (value) => ((apart = value), (scored = null), session.draw()), "segments");
}

export function reportMishap() {
  apart = false;
  go("ruling");
}

function hear(form, atTable = linked()) {
  heard = new Matter(form, atTable);
  go("ruling/matter");
}

function ask(event) {
  event.preventDefault();
  hear(questionForm(typed), false);
}

export function rulingScreen(part) {
  if (part && heard && !heard.stale) return { ...heard.screen(), back: () => go("ruling") };

  const { incidents } = session.book;
  const common = COMMONEST.flatMap((kind) => incidents.filter(({ value }) => value === kind));
  const kinds = (offered) => choices(offered, null, (kind) => hear(incidentForm(kind)), "pairs large");
  const input = h("input", {
    type: "text",
    value: typed,
    required: true,
    enterkeyhint: "send",
    placeholder: say("ask.example"),
    "aria-label": say("ask"),
    oninput({ target }) {
      typed = target.value;
      // The first question builds an index, which can be done while it is still being typed.
      if (indexed !== session.book) request("ask", { question: say("ask.example") }).catch(() => {});
      indexed = session.book;
    },
  });
  return {
    title: say("tab.ruling"),
    body: [
      h("section.card", field(say("ask"), h("form.inline", { onsubmit: ask }, input, h("button.primary", say("ask.send"))))),
      h(
        "section.card",
        linkSwitch(),
        field(say("incident.what"), kinds(common)),
        fold("incidents", say("incident.others"), kinds(incidents.filter((each) => !common.includes(each))), button(say("draw"), () => hear(drawForm), "wide")),
      ),
    ],
  };
}

export function scoreScreen() {
  if (!scored || scored.stale || scored.linked !== linked()) scored = new Matter(winForm(null), linked());
  const screen = scored.screen();
  const clear = scored.reply && button(say("clear"), () => ((scored = null), session.draw(), scrollTo(0, 0)), "wide");
  return { ...screen, title: say("tab.score"), body: [linkSwitch(), screen.body, clear] };
}
