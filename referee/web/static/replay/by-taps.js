// A disputed hand entered by taps: how each player stood, and then what happened. Anything may be left out.

import { shareSteppers, sharesOf } from "../matter/agreement.js";
import { declaring } from "../matter/declarations.js";
import { factRow } from "../matter/facts.js";
import { Form } from "../matter/form.js";
import { incidentKinds } from "../matter/incident.js";
import { drafts } from "../state/drafts.js";
import { session } from "../state/session.js";
import { button, card, choices, field, fold, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keys, tileListPad, withUnseen } from "../ui/keypad.js";
import { closing, openPanel } from "../ui/overlay.js";
import { tileRow, tilesIn } from "../ui/tiles.js";
import { say } from "../ui/words.js";
import { writeLog } from "./log-writer.js";

const OF_TABLE = ["round", "dealer", "honba", "dora", "ura"];
const OF_PLAYER = ["hand", "melds", "extracted", "discards", "declared"];

const blank = () => ({ id: 0, situation: {}, steps: [] });

function current() {
  drafts.tapped ??= blank();
  drafts.tapped.names = session.view?.players.map(({ name }) => name);
  return { draft: drafts.tapped, form: new Form(drafts.tapped, session.book) };
}

/** @param {Form} form @param {Situation} step @param {(step: Situation) => unknown} done */
function discard({ book }, step, done) {
  let words = [];
  function flip(word) {
    words = declaring(book, words, word);
  }
  return () => [
    field(say("taps.declaring"), choices(book.terms.Declaration, words, flip)),
    keys(withUnseen(book.tiles), [], (tile) => done({ ...step, tile, words })),
  ];
}

/** The panel's content for a step that needs more than its verb. @param {Form} form @param {Situation} step */
function detailsOf(form, step, /** @type {(step: Situation) => unknown} */ done) {
  const { book, seats } = form;
  const oneTile = (tiles) => () => keys(tiles, [], (tile) => done({ ...step, tile }));
  const paid = sharesOf(seats, ["points", "chips"], {});
  /** @type {string[]} */
  let meld = [];
  function addToMeld(names) {
    meld = names;
    if (names.length === book.melds.find(({ value }) => value === step.verb)?.size)
      done({ ...step, tile: names.join("") });
  }
  const panels = {
    draws: oneTile(withUnseen(book.tiles)),
    discards: discard(form, step, done),
    extracts: oneTile(book.extractable),
    "added-kan": oneTile(book.tiles),
    tsumo: oneTile(withUnseen(book.tiles)),
    incident: () => incidentKinds(book, (kind) => done({ ...step, words: [kind] })),
    paid: () => [
      shareSteppers(seats, paid),
      button(say("done"), () => done({ verb: "paid", paid }), "primary wide"),
    ],
  };
  const meldPad = () =>
    tileListPad({ tiles: book.tiles, help: say("keypad.meld") }, meld, addToMeld).slice(0, -1);
  return panels[step.verb] ?? (book.melds.some(({ value }) => value === step.verb) && meldPad);
}

/** @param {Book} book @returns {Term[]} */
function verbsOf(book) {
  const own = (...verbs) => verbs.map((value) => ({ value, text: say(`taps.${value}`) }));
  const extracts = book.extractable.length ? own("extracts") : [];
  return [
    ...own("draws", "discards"),
    ...extracts,
    ...book.melds,
    ...own("added-kan", "ron", "tsumo", "incident"),
  ];
}

/** @param {Book} book @param {string} verb */
const verbName = (book, verb) =>
  verbsOf(book).find(({ value }) => value === verb)?.text ?? say(`taps.${verb}`);

/** @param {Form} form @param {Situation} step */
function caption(form, { by, verb, tile, words = [] }) {
  const { Declaration, Mishap } = form.book.terms;
  const named = (word) => [...Declaration, ...Mishap].find(({ value }) => value === word)?.text;
  return [
    by && h("b", form.seat(by).text),
    verbName(form.book, verb),
    tileRow(tilesIn(tile)),
    words.map(named).join(" "),
  ];
}

function steps() {
  const { draft, form } = current();
  function add(step) {
    const done = closing((whole) => {
      draft.steps.splice(draft.before ?? draft.steps.length, 0, whole);
      draft.before = undefined;
    });
    const details = detailsOf(form, step, done);
    if (details)
      openPanel(
        [step.by && form.seat(step.by).text, verbName(form.book, step.verb)].filter(Boolean).join(" "),
        details,
      );
    else done(step);
  }
  function row(step, at) {
    const isMarked = draft.before === at;
    const mark = () => Object.assign(draft, { before: isMarked ? undefined : at });
    function remove() {
      draft.steps.splice(at, 1);
      draft.before = undefined;
    }
    return h(
      "li",
      { class: isMarked && "marked" },
      h("span.step", caption(form, step)),
      button("↑＋", mark, "quiet", { "aria-label": say("taps.before"), "aria-pressed": isMarked }),
      button("✕", remove, "quiet", { "aria-label": say("remove") }),
    );
  }
  const by = draft.by ?? form.playing[0].value;
  const ofTable = ["gap", "draw", "paid"].map((value) => ({ value, text: say(`taps.${value}`) }));
  return card(
    h("h2", say("taps.then")),
    h("ol.tapped", draft.steps.map(row)),
    choices(form.playing, by, (seat) => Object.assign(draft, { by: seat }), "segments"),
    choices(verbsOf(form.book), null, (verb) => add({ by, verb }), "grid"),
    choices(ofTable, null, (verb) => add({ verb }), "even"),
  );
}

/** The hand as a typed log, or nothing if none of it has been entered. */
export function tappedLog() {
  const { draft, form } = current();
  const seats = form.playing.map(({ value }) => value);
  const named = draft.names
    ? `players ${draft.names.map((name) => name.replaceAll(" ", "_")).join(" ")}\n`
    : "";
  return draft.steps.length || form.told().length
    ? named + writeLog(draft.situation, draft.steps, seats)
    : "";
}

export function tappedHand() {
  const { draft, form } = current();
  const rows = (holder, names) => {
    const row = (name) => factRow(form, [...holder, name], null, form.fact([...holder, name])?.text);
    return h(".answers", names.filter((name) => form.fact([...holder, name])).map(row));
  };
  function clear() {
    drafts.earlierLog = tappedLog();
    drafts.tapped = blank();
  }
  return [
    card(
      h("h2", say("taps.before_it")),
      hint(say("taps.hint")),
      fold("taps-table", say("fact.of_table"), rows(["table"], OF_TABLE)),
      form.playing.map(({ value, text }) => fold(`taps-${value}`, text, rows(["players", value], OF_PLAYER))),
    ),
    steps(),
    (draft.steps.length > 0 || form.told().length > 0) && button(say("clear"), clear, "quiet faint"),
  ];
}
