// The table as the ledger has it, with a button for each thing that can happen next.

import { draftIn } from "../matter/form.js";
import { resumeButton } from "../matter/tabs.js";
import { addEntry, tonight, undoLatest } from "../state/ledger.js";
import { attempt } from "../state/session.js";
import { amount, button, choices, grouped, hint, notice, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/frame.js";
import { keys } from "../ui/keypad.js";
import { closing, openPanel } from "../ui/overlay.js";
import { tileRow } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { enter, entryRow } from "./entry.js";
import { putBackButton } from "./revisions.js";
import { changedRules, exportPrompt } from "./sheet.js";

const add = (/** @type {object} */ entry) => attempt(() => addEntry(entry));

function extract(/** @type {Player} */ { seat, name }) {
  const { book, view } = tonight();
  const taken = view.players.flatMap(({ extracted }) => extracted);
  const record = closing((tile) => add({ situation: { action: { kind: "extract", by: seat, tile } } }));
  openPanel(say("extract.title", name), () => keys(book.extractable, taken, record));
}

/** @param {Player} player */
function moves(player) {
  const { book } = tonight();
  const { seat: by, name, declared } = player;
  const move = (key, action, style = "") =>
    button(say(key), action, style, { "aria-label": `${name} ${say(key)}` });
  const mayAdd = book.form.after_riichi.find((word) =>
    book.terms.Declaration.some(({ value }) => value === word),
  );
  const declare = (kind) => () => enter({ action: { by, kind } });
  return h(
    ".buttons",
    !declared.length && move("declare", declare(book.form.riichi[0])),
    declared.length > 0 && mayAdd && !declared.includes(mayAdd) && move("declare.more", declare(mayAdd)),
    book.extractable.length > 0 && move("extract", () => extract(player)),
    move("win", () => enter({ win: [{ by }] }), "soft"),
  );
}

/** @param {Player} player @param {boolean} inPlay */
function playerCard(player, inPlay) {
  const { book, view } = tonight();
  const { name, wind, dealer, resting, points, totals, declared, extracted, notes } = player;
  const words = book.terms.Declaration.filter(({ value }) => declared.includes(value));
  return h(
    "section.card.player",
    { class: resting && inPlay && "resting", "aria-label": name },
    h(
      ".standing",
      inPlay && h("span.wind", { class: dealer && "dealer" }, wind ?? say("resting.mark")),
      h("b.name", name),
      h("span.points", grouped(points)),
      Object.entries(totals).map(([currency, figure]) => amount(currency, figure)),
    ),
    h(
      "p.tags",
      words.map(({ text }) => h("span.tag.hot", text)),
      extracted.length > 0 && tileRow(extracted),
      notes.map((note) => h("span.tag", note)),
    ),
    inPlay && !resting && !view.dice.length && moves(player),
  );
}

/** Names are tapped in turn order from the first dealer, and the last follows by itself. */
function nextGame() {
  const names = tonight().view.players.map(({ name }) => name);
  const start = closing((seats) => add({ seats }));
  /** @type {string[]} */
  let order = [];
  function pick(name) {
    order = toggled(order, name);
    if (order.length === names.length - 1) start([...new Set([...order, ...names])]);
  }
  const numbered = (name) => ({
    value: name,
    text: order.includes(name) ? `${order.indexOf(name) + 1}. ${name}` : name,
  });
  openPanel(say("next_game"), () => [
    hint(say("next_game.order")),
    choices(names.map(numbered), order, pick, "pairs large"),
    button(say("next_game.same"), () => start(names), "primary wide"),
  ]);
}

/** @param {EveningView} view */
function nextSteps({ stage, dice }) {
  const end = button(say("end"), () => enter({ game_end: {} }), "primary");
  if (stage === "between-games") {
    const sheet = button(say("part.sheet"), () => go("table/sheet"));
    return h(".buttons", sheet, button(say("next_game"), nextGame, "primary"));
  }
  if (dice.length) {
    const [{ text, facts }] = dice;
    const waive = button(
      say("dice.waive"),
      () => add({ situation: { dice: { ...facts, rolls: [] } } }),
      "minor",
    );
    const cast = button(say("dice.throw", dice.length), () => enter({ dice: { ...facts } }), "primary");
    return [notice("warn", text), h(".buttons", waive, cast)];
  }
  if (stage === "game-over") return h(".buttons", end);
  const draw = button(say("draw"), () => enter({ draw: {} }));
  const mishap = button(say("mishap"), () => enter({ incident: [{}] }));
  return h(".buttons", draw, mishap, stage === "may-end" && end);
}

/** @returns {View} */
export function tableScreen() {
  const { view, book } = tonight();
  const latest = view.sheet.rows.at(-1);
  const inPlay = ["playing", "may-end"].includes(view.stage);
  const sticks = view.deposits && say("deposits.on", grouped(view.deposits));
  const undo = button(say("undo"), () => attempt(undoLatest));
  return {
    title: inPlay ? view.hand : say(`stage.${view.stage}`),
    subtitle: [say("game", view.game), sticks, book.title].filter(Boolean).join(" · "),
    body: [
      changedRules(),
      draftIn("entry") && resumeButton("table/entry"),
      view.stage === "may-end" && notice("warn", say("stage.may-end")),
      view.stage === "between-games" && exportPrompt(),
      h(
        "p.tags",
        view.notes.map((note) => h("span.tag", note)),
      ),
      view.players.map((player) => playerCard(player, inPlay)),
      putBackButton(),
    ],
    dock: [latest && h(".latest", entryRow(latest), undo), nextSteps(view)],
  };
}
