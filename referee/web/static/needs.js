// Asks for a fact that a ruling lacks, and puts the answer where a situation gives it.

import { h } from "./dom.js";
import { button, choices, field, openPanel, toggled } from "./controls.js";
import { handFacts, handRow, handTiles, keys, pickHand, pickTiles } from "./keypad.js";
import { tileRow } from "./tiles.js";
import { say } from "./words.js";

const isHand = (need) => /^players\.\w\.hand$/.test(need.key);

export function applyAnswer(situation, { need, value, hand }) {
  const path = need.key.split(".");
  const name = path.pop();
  let holder = path.reduce((outer, key) => (outer[key] ??= {}), situation);
  if (Array.isArray(holder)) holder = holder.find((win) => win.by === need.seat) ?? holder[0];
  Object.assign(holder, hand ? handFacts(hand) : { [name]: value });
}

function number(need, answer) {
  const input = h("input", { type: "text", inputmode: need.key.endsWith(".points") ? "text" : "numeric", required: true, placeholder: need.usual.length > 0 && say("need.other"), "aria-label": need.text });
  function onsubmit(event) {
    event.preventDefault();
    answer({ value: input.value, text: input.value });
  }
  const figure = (value) => ({ value, text: String(value) });
  return [
    choices(need.usual.map(figure), null, (value) => answer(figure(value)), "figures"),
    h("form.inline", { onsubmit }, input, h("button.primary", say("done"))),
  ];
}

function several(need, answer) {
  let chosen = [];
  openPanel(need.text, (panel) => [
    choices(need.choices, chosen, (value) => ((chosen = toggled(chosen, value)), panel.update())),
    button(
      say("done"),
      () => {
        const texts = need.choices.filter(({ value }) => chosen.includes(value)).map(({ text }) => text);
        panel.close();
        answer({ value: chosen, text: texts.join(", ") || "—" });
      },
      "primary wide",
    ),
  ]);
}

/** What a player has face up. Most often it is just what the ledger has, which takes one tap. */
function onTheTable(matter, need, earlier, answer, opener) {
  const { book } = matter;
  const asked = { title: need.text, book, used: matter.usedTiles(need) };
  const extracted = (tiles) => answer({ value: tiles.join(""), tiles });
  const melded = (hand) => answer({ value: handFacts(hand).melds, tiles: handTiles(hand) });
  const offered = book.tiles.filter(({ name }) => book.extractable.includes(name));
  const enter = () =>
    need.type === "melds"
      ? pickHand({ ...asked, meldsOnly: true }, melded)
      : pickTiles({ ...asked, tiles: offered, start: earlier?.tiles ?? need.start }, extracted);
  const asRecorded = () => (need.type === "melds" ? answer({ value: [], tiles: [] }) : extracted(need.start));
  const recorded = need.start.length ? [tileRow(need.start), say("need.only")] : say("need.none");
  return h(".buttons", button(recorded, asRecorded, "primary"), opener("need.tiles", enter, ""));
}

/** The way to answer: buttons if the choices are few, or else one that opens a panel. */
function control(matter, need, earlier, done = () => {}) {
  const { book } = matter;
  const answer = (given) => (done(), matter.answer(need, given));
  const used = matter.usedTiles(need);
  const opener = (key, open, style = "primary wide") => button(say(key), () => (done(), open()), style);
  if (isHand(need)) {
    const picked = (hand) => answer({ hand, tiles: handTiles(hand) });
    const enter = () => pickHand({ title: need.text, book, used, start: earlier?.hand }, picked);
    return need.private ? opener("need.private.enter", enter, "wide") : opener("need.hand", enter);
  }
  if (need.type === "extracted" || need.type === "melds") return onTheTable(matter, need, earlier, answer, opener);
  if (need.type === "Tile") {
    const offered = book.tiles.filter(({ name }) => !need.choices.length || need.choices.some(({ value }) => value === name));
    return keys(offered, [], (name) => answer({ value: name, tiles: [name] }));
  }
  if (need.type === "[Tile]" || need.type === "Kinds") {
    const picked = (tiles) => answer({ value: tiles.join(""), tiles });
    const asked = { title: need.text, hint: need.hint, tiles: book.tiles, used, start: earlier?.tiles };
    return opener("need.tiles", () => pickTiles(asked, picked));
  }
  if (need.type.startsWith("[")) return opener("need.choose", () => several(need, answer));
  if (!need.choices.length) return number(need, answer);
  return choices(need.choices, earlier?.value, (picked) => answer(need.choices.find(({ value }) => value === picked)), "large");
}

/** A list of tiles is asked for again if it turns out to be too short. */
export function question(matter, need) {
  const earlier = need.type === "[Tile]" && !isHand(need) ? matter.answers.find((each) => each.need.key === need.key) : undefined;
  return h(
    ".question",
    field(
      need.text,
      need.private && h("p.hint", say("need.private")),
      earlier && h("p.hint", say("need.more")),
      control(matter, need, earlier),
    ),
  );
}

export function answerRow(matter, earlier) {
  const { need, text, tiles, hand } = earlier;
  const change = () =>
    openPanel(need.text, (panel) => [
      control(matter, need, earlier, panel.close),
      button(say("need.forget"), () => (panel.close(), matter.answer(need, null)), "wide"),
    ]);
  return button([h("span.hint", need.text), hand ? handRow(hand) : tiles?.length ? tileRow(tiles) : h("b", text ?? say("need.none"))], change, "row");
}
