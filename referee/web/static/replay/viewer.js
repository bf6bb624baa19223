// Steps through a replay. Both the page and the one-file view use it, so it never calls the API.

import { button, fold, grouped, notice } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explanation } from "../ui/explanation.js";
import { nameTiles, tile, tileRow } from "../ui/tiles.js";
import { say } from "../ui/words.js";

/** @param {any} player @param {string} name @param {boolean} acting */
function seat(player, name, acting) {
  const { wind, dealer, points, hand, drawn, melds, extracted, river, declared } = player;
  const discard = (each, at) => h("span", { class: at === player.riichi_at && "sideways" }, tile(each));
  const meld = (tiles) => tileRow(tiles, "meld");
  return h(
    "section.seat",
    { class: acting && "acting", "aria-label": name },
    h(
      ".standing",
      h("span.wind", { class: dealer && "dealer" }, wind ?? say("resting.mark")),
      h("b.name", name),
      declared.map((word) => h("span.tag.hot", word)),
      tileRow(extracted),
      h("span.points", grouped(points)),
    ),
    wind && [
      h(".hand", tileRow(hand), tileRow(drawn), melds.map(meld)),
      h(".tiles.river", river.map(discard)),
    ],
  );
}

function felt({ players, hands }, step) {
  const { names } = hands[step.hand - 1];
  return h(
    ".felt",
    h(
      ".centre",
      step.dora.length > 0 && h("span", say("replay.dora")),
      tileRow(step.dora),
      step.deposits > 0 && h("span", say("deposits.on", grouped(step.deposits))),
    ),
    step.players.map((index, place) => seat(players[index], names[place], step.by === place)),
  );
}

/** Where each hand begins, and where its result is, or its last step if it has none. */
function landmarks({ steps, hands }) {
  const starts = hands.map((_, at) => steps.findIndex(({ hand }) => hand === at + 1));
  function result(_, at) {
    const last = steps.findLastIndex(({ hand }) => hand === at + 1);
    const ending = steps.findLastIndex(({ hand, ends }) => hand === at + 1 && ends);
    return ending < 0 ? last : ending;
  }
  return { starts, results: hands.map(result) };
}

/** @param {any} replay @param {number} at @param {(at: number) => void} goTo */
function transport(replay, at, goTo) {
  const last = replay.steps.length - 1;
  const { starts, results } = landmarks(replay);
  const move = (key, mark, to) =>
    button(mark, () => goTo(to), "repeats", { "aria-label": say(key), disabled: !(to >= 0 && to <= last) });
  const oninput = ({ target }) => goTo(Number(target.value));
  const [previousStart, nextResult] = [
    starts.findLast((each) => each < at),
    results.find((each) => each > at),
  ];
  return [
    h("input", { type: "range", max: last, value: at, "aria-label": say("replay.position"), oninput }),
    h(
      ".buttons.transport",
      move("replay.previous_hand", "«", previousStart),
      move("replay.previous", "‹", at - 1),
      move("replay.next", "›", at + 1),
      move("replay.hand_end", "»", nextResult),
    ),
  ];
}

/**
 * The screen for the step at `position`, which is at first the first violation.
 * @param {any} replay @param {{at?: number}} position @param {(step: any) => Content} more @returns {View}
 */
export function viewer(replay, position, more = () => null) {
  const { steps, hands } = replay;
  const marked = (key) => steps.flatMap((each, index) => (each[key] ? [index] : []));
  const faults = marked("violations");
  const at = Math.min(position.at ?? faults[0] ?? 0, steps.length - 1);
  const step = steps[at];
  function goTo(index) {
    position.at = Math.max(0, Math.min(index, steps.length - 1));
    scrollTo(0, 0);
  }
  function list(key, indices) {
    function row(index) {
      const { hand, text, line, [key]: findings } = steps[index];
      const place = [hands[hand - 1].name, line, text].filter(Boolean).join(" · ");
      return button([h("span.hint", place), findings.join(" ")], () => goTo(index), "entry", {
        disabled: index === at,
      });
    }
    return (
      indices.length > 0 &&
      fold(key, say(`replay.${key}`, indices.length), h("section.card.list", indices.map(row)))
    );
  }
  const nextFault = faults.find((index) => index > at) ?? faults.find((index) => index < at);
  const isClean = !faults.length && !marked("unchecked").length;
  const finding = (style) => (text) => notice(style, step.line && h("b", `${step.line} `), text);
  nameTiles(replay.tiles);
  window.onkeydown = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || !document.querySelector(".felt") || target instanceof HTMLInputElement) return;
    goTo(at + by);
    redraw();
  };
  return {
    title: hands[step.hand - 1].name,
    subtitle: replay.title,
    body: [
      at === 0 && notice(isClean ? "good" : "warn", replay.summary),
      step.violations?.map(finding("bad")),
      step.unchecked?.map(finding("warn")),
      felt(replay, step),
      step.explanation && explanation(step.explanation),
      list("violations", faults),
      list("unchecked", marked("unchecked")),
      more(step),
    ],
    dock: [
      h(
        ".now",
        h("b", step.text),
        nextFault !== undefined &&
          button(say("replay.next_violation", faults.length), () => goTo(nextFault), "danger"),
      ),
      transport(replay, at, goTo),
    ],
  };
}
