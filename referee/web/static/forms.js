// The short forms: a mishap, a draw, a declaration, dice and the end of a game.

import { h, svg } from "./dom.js";
import { button, choices, field, fold, toggled } from "./controls.js";
import { declarations, riichiRow } from "./scene.js";
import { say } from "./words.js";

export const incidentForm = (kind) => (matter) => {
  const riichi = riichiRow(matter);
  let by = null;
  const named = (seat) => (seat.resting && !matter.linked ? { ...seat, text: `${seat.text} ${say("resting")}` } : seat);
  return {
    title: matter.book.incidents.find(({ value }) => value === kind).text,
    situation: () => by && { players: riichi.players(), incident: { kind, by } },
    draw: () =>
      h(
        "section.card",
        field(say("incident.by"), choices(matter.seats.map(named), by, matter.on((seat) => (by = seat)), "even")),
        riichi.draw(),
        !matter.linked && h("p.hint", say("incident.dealer")),
      ),
  };
};

export const drawForm = (matter) => {
  const riichi = riichiRow(matter);
  let kind = "exhaustive";
  let ready = [];
  let nagashi = [];
  const tenpai = () => [...ready, ...Object.keys(riichi.players())];
  function situation() {
    const declared = riichi.players();
    const player = ({ value }) => [value, { ...declared[value], tenpai: tenpai().includes(value), ...(nagashi.includes(value) && { nagashi: true }) }];
    return { players: Object.fromEntries(matter.playing.map(player)), draw: { kind } };
  }
  return {
    title: say("draw"),
    situation,
    draw: () =>
      h(
        "section.card",
        field(say("draw.tenpai"), choices(matter.playing, tenpai(), matter.on((by) => (ready = toggled(ready, by))), "even")),
        riichi.draw(),
        fold(
          "draw-more",
          say("draw.more"),
          field(say("draw.nagashi"), choices(matter.playing, nagashi, matter.on((by) => (nagashi = toggled(nagashi, by))), "even")),
          field(say("draw.kind"), choices(matter.book.draws, kind, matter.on((value) => (kind = value)))),
        ),
      ),
  };
};

export const declareForm = (by) => (matter) => {
  let declared = ["riichi"];
  return {
    title: say("declare.title", matter.seats.find(({ value }) => value === by).text),
    situation: () => declared.length > 0 && { action: { by, kind: declared[0], flags: declared.slice(1) } },
    draw: () =>
      h(
        "section.card.roomy",
        field(say("declare.what"), declarations(matter.book, declared, [], matter.on((words) => (declared = words)))),
        h("p.hint", say("declare.hint")),
      ),
  };
};

export const endForm = () => ({ title: say("end"), closesHand: true, situation: () => ({ game_end: {} }), draw: () => [] });

export const questionForm = (question) => (matter) => ({
  title: say("tab.ruling"),
  question,
  draw: () => h("section.card", h("blockquote", question), matter.reply?.understood && h("p.hint", say("ask.understood", matter.reply.understood))),
});

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const die = (number) =>
  svg(
    "svg.die",
    { viewBox: "0 0 40 40", role: "img", "aria-label": String(number) },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }),
    PIPS[number - 1].map((at) =>
      svg(number === 1 ? "circle.ace" : "circle", { cx: 11 + 9 * (at % 3), cy: 11 + 9 * Math.floor(at / 3), r: number === 1 ? 6.5 : 3.6 }),
    ),
  );

/** Dice are tapped in as they fall, two to a throw. Where the book has a call, it is the first pair. */
export const diceForm = (chance) => (matter) => {
  const tapped = [];
  const pairs = () => tapped.flatMap((_, at) => (at % 2 ? [] : [tapped.slice(at, at + 2)]));
  const split = () => (chance.called ? [pairs()[0], pairs().slice(1)] : [undefined, pairs()]);
  function situation() {
    const [called, rolls] = split();
    return rolls.at(-1)?.length === 2 && { dice: { ...chance.facts, called, rolls } };
  }
  function draw() {
    const [called, rolls] = split();
    const shown = (throws) => h(".throws", throws.map((pair) => h("span.throw", pair.map(die))));
    return h(
      "section.card",
      h("p", chance.text),
      chance.called && field(say("dice.called"), shown(called ? [called] : [])),
      field(say("dice.rolls"), shown(rolls)),
      h(".dice", [1, 2, 3, 4, 5, 6].map((number) => button(die(number), matter.on(() => tapped.push(number)), "bare"))),
      button(say("dice.erase"), matter.on(() => tapped.pop()), "wide"),
    );
  }
  return { title: say("dice"), closesHand: true, situation, draw };
};
