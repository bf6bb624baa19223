// Starts an evening, or opens an earlier one.

import { h } from "./dom.js";
import { button, field, notice } from "./controls.js";
import { download, fileButton } from "./files.js";
import { attempt, go, request, session, switchEvening } from "./session.js";
import { shelf } from "./shelf.js";
import { say } from "./words.js";

let names = null;

const open = (verb, body) =>
  attempt(async () => {
    const { ledger } = await request(verb, body);
    await switchEvening({ ledger, house: "house" in body ? body.house : session.choice.house });
    go("table");
  });

function nameInput(_, seat) {
  const label = say("setup.player", seat + 1);
  return h("input", {
    type: "text",
    value: names[seat],
    maxlength: 24,
    autocomplete: "off",
    placeholder: seat ? label : say("setup.first", label),
    "aria-label": label,
    oninput: ({ target }) => (names[seat] = target.value),
  });
}

export function setupScreen() {
  const { book, past, trouble, evening } = session;
  names ??= [...(past[0]?.names ?? [])];
  const seats = Array.from({ length: book.seats });
  const begin = () => open("ledger/new", { names: seats.map((_, seat) => names[seat]?.trim() || `P${seat + 1}`) });
  const earlier = ({ evening: { ledger, house }, date, names: who = [] }) =>
    button([h("b", date), h("span.hint", who.join(" "))], () => open("ledger/show", { ledger, house }), "row");
  return {
    title: say("setup"),
    subtitle: say(session.offline ? "setup.offline" : "setup.tagline"),
    body: [
      trouble && notice("bad", h("p", say("setup.trouble")), h("p", trouble), button(say("sheet.log"), () => download("ledger.log", evening.ledger))),
      h("section.card", shelf()),
      h("section.card", field(say("setup.names"), h(".names", seats.map(nameInput)))),
      fileButton(say("setup.import"), ([file]) => open("ledger/show", { file })),
      past.length > 0 && [h("h3", say("setup.past")), h("section.card.list", past.map(earlier))],
    ],
    dock: button(say("setup.begin"), begin, "primary wide"),
  };
}
