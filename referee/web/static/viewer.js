// Steps through a replay. Both the page and the one-file view use it, so it never calls the API.

import { h } from "./dom.js";
import { button, fold, grouped, notice } from "./controls.js";
import { explanation } from "./explanation.js";
import { tile, tileRow } from "./tiles.js";
import { say } from "./words.js";

function seat(player, name, letter, acting) {
  const { wind, dealer, points, hand, drawn, melds, extracted, river, declared } = player;
  const discard = (each, at) => h("span", { class: at === player.riichi_at ? "sideways" : "" }, tile(each));
  return h(
    "section.seat",
    { class: acting ? "acting" : "", "aria-label": name },
    h(
      ".standing",
      h("span.wind", { class: dealer ? "dealer" : "" }, wind ?? say("resting.mark")),
      h("b.name", name === letter ? name : `${letter} ${name}`),
      declared.map((word) => h("span.tag.hot", word)),
      tileRow(extracted),
      h("span.points", grouped(points)),
    ),
    wind && [
      h(".hand", tileRow(hand), tileRow(drawn), melds.map((meld) => tileRow(meld, "meld"))),
      h(".tiles.river", river.map(discard)),
    ],
  );
}

/** Gives a function that draws the present step as a screen. It opens on the first violation. */
export function viewer(replay, changed) {
  const { steps, players, hands } = replay;
  const faults = steps.flatMap((step, at) => (step.violations ? [at] : []));
  let at = faults[0] ?? 0;
  const goTo = (step) => ((at = Math.max(0, Math.min(step, steps.length - 1))), changed());
  const startOf = (hand) => (hand > hands.length ? steps.length : steps.findIndex((step) => step.hand >= hand));
  const move = (key, mark, to) => h("button", { type: "button", "aria-label": say(key), onclick: () => goTo(to) }, mark);

  function draw() {
    const step = steps[at];
    const { names, name } = hands[step.hand - 1];
    const fault = (index) =>
      button(
        [h("span.hint", `${hands[steps[index].hand - 1].name} · ${steps[index].text}`), h("span", steps[index].violations.join(" "))],
        () => (goTo(index), scrollTo(0, 0)),
        "entry",
      );
    const slider = h("input", { type: "range", max: steps.length - 1, value: at, "aria-label": say("replay.position"), onchange: ({ target }) => goTo(Number(target.value)) });
    const nextFault = faults.find((index) => index > at) ?? faults[0];
    return {
      title: name,
      subtitle: replay.title,
      body: [
        step.violations ? step.violations.map((text) => notice("bad", text)) : !at && notice(faults.length ? "warn" : "good", replay.summary),
        h(
          ".felt",
          h(".centre", step.dora.length > 0 && h("span", say("replay.dora")), tileRow(step.dora), step.deposits > 0 && h("span", say("deposits.on", grouped(step.deposits)))),
          step.players.map((index, place) => seat(players[index], names[place], "ABCD"[place], step.by === place)),
        ),
        step.explanation && explanation(step.explanation),
        faults.length > 0 && fold("faults", say("replay.violations", faults.length), h("section.card.list", faults.map(fault))),
      ],
      dock: [
        h(".now", h("b", step.text), faults.length > 0 && button(say("replay.next_violation", faults.length), () => goTo(nextFault), "danger")),
        slider,
        h(
          ".buttons.transport",
          move("replay.previous_hand", "«", startOf(at === startOf(step.hand) ? step.hand - 1 : step.hand)),
          move("replay.previous", "‹", at - 1),
          move("replay.next", "›", at + 1),
          move("replay.hand_end", "»", startOf(steps[at + 1]?.hand + 1 || step.hand + 1) - 1),
        ),
      ],
    };
  }

  onkeydown = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && document.querySelector(".felt") && target.tagName !== "INPUT") goTo(at + by);
  };
  return draw;
}
