// The table as the ledger has it, with a button for each thing that can happen next.

import { h } from "./dom.js";
import { amount, button, choices, grouped, notice, openPanel } from "./controls.js";
import { reportMishap } from "./desk.js";
import { enter } from "./entry.js";
import { declareForm, diceForm, drawForm, endForm } from "./forms.js";
import { entryRow, putBackButton } from "./history.js";
import { keys } from "./keypad.js";
import { attempt, changeLedger, go, session } from "./session.js";
import { tileRow } from "./tiles.js";
import { winForm } from "./win.js";
import { say } from "./words.js";

export function eveningParts(current) {
  const parts = ["", "history", "sheet"].map((value) => ({ value, text: say(`part.${value || "table"}`) }));
  return choices(parts, current, (part) => go(part ? `table/${part}` : "table"), "segments");
}

function extract({ seat, name }) {
  const { book } = session;
  const offered = book.tiles.filter((tile) => book.extractable.includes(tile.name));
  openPanel(say("extract.title", name), (panel) => {
    const record = (tile) => (panel.close(), attempt(() => changeLedger("add", { situation: { action: { kind: "extract", by: seat, tile } } })));
    return keys(offered, session.view.players.flatMap((player) => player.extracted), record);
  });
}

function playerCard(player, inPlay, mayAct) {
  const { seat, name, wind, dealer, resting, points, totals, declared, extracted, notes } = player;
  const act = (key, onclick, style) => h("button", { type: "button", class: style, "aria-label": `${name} ${say(key)}`, onclick }, say(key));
  const words = session.book.declarations.filter(({ value }) => declared.includes(value));
  return h(
    "section.card.player",
    { class: resting && inPlay ? "resting" : "", "aria-label": name },
    h(
      ".standing",
      inPlay && h("span.wind", { class: dealer ? "dealer" : "" }, wind ?? say("resting.mark")),
      h("b.name", name),
      h("span.points", grouped(points)),
      Object.entries(totals).map(([currency, figure]) => amount(currency, figure)),
    ),
    words.length + extracted.length + notes.length > 0 &&
      h("p.tags", words.map(({ text }) => h("span.tag.hot", text)), tileRow(extracted), notes.map((note) => h("span.tag", note))),
    mayAct &&
      !resting &&
      h(
        ".buttons",
        !declared.length && act("declare", () => enter(declareForm(seat))),
        session.book.extractable.length > 0 && act("extract", () => extract(player)),
        act("win", () => enter(winForm(seat)), "soft"),
      ),
  );
}

/** Names are tapped in turn order from the first dealer, and the last follows by itself. */
function nextGame() {
  const names = session.view.players.map(({ name }) => name);
  let order = [];
  openPanel(say("next_game"), (panel) => {
    const begin = (seats) => (panel.close(), attempt(() => changeLedger("add", { seats })));
    function pick(name) {
      order = order.includes(name) ? [] : [...order, name];
      if (order.length === names.length - 1) begin([...order, ...names.filter((each) => !order.includes(each))]);
      else panel.update();
    }
    const numbered = names.map((name) => ({ value: name, text: order.includes(name) ? `${order.indexOf(name) + 1}. ${name}` : name }));
    return [
      h("p.hint", say("next_game.order")),
      choices(numbered, order, pick, "pairs large"),
      button(say("next_game.same"), () => begin(names), "primary wide"),
    ];
  });
}

/** The ledger as it stood when the table chose not to throw the dice that were owed. */
let waivedAt = null;

const diceOwed = ({ dice, ledger }) => (ledger === waivedAt ? [] : dice);

function dock(view) {
  const { stage } = view;
  const dice = diceOwed(view);
  const throwDice = dice.length > 0 && [
    notice("warn", dice[0].text),
    h(
      ".buttons",
      button(say("dice.waive"), () => ((waivedAt = view.ledger), session.draw()), "minor"),
      button(say("dice.throw", dice.length), () => enter(diceForm(dice[0])), "primary"),
    ),
  ];
  const end = (style) => button(say("end"), () => enter(endForm), style);
  if (stage === "between-games") return h(".buttons", button(say("part.sheet"), () => go("table/sheet")), button(say("next_game"), nextGame, "primary"));
  if (throwDice) return throwDice;
  if (stage === "game-over") return end("primary wide");
  return h(".buttons", button(say("draw"), () => enter(drawForm)), button(say("mishap"), reportMishap), stage === "may-end" && end("primary"));
}

export function tableScreen() {
  const { view } = session;
  const latest = view.sheet.rows.at(-1);
  const inPlay = ["playing", "may-end"].includes(view.stage);
  const undo = () => attempt(() => changeLedger("undo"));
  return {
    title: inPlay ? view.hand : say(`stage.${view.stage}`),
    subtitle: [say("game", view.game), view.deposits && say("deposits.on", grouped(view.deposits)), session.book.title].filter(Boolean).join(" · "),
    body: [
      eveningParts(""),
      view.stage === "may-end" && notice("warn", say("stage.may-end")),
      view.notes.length > 0 && h("p.tags", view.notes.map((note) => h("span.tag", note))),
      view.players.map((player) => playerCard(player, inPlay, inPlay && !diceOwed(view).length)),
      putBackButton(),
    ],
    dock: [latest && h(".latest", entryRow(latest), button(say("undo"), undo)), dock(view)],
  };
}
