// The end of the evening: totals, who hands what to whom, and ways to take the sheet away.

import { propose } from "../matter/recording.js";
import { exportLedger, isAtRisk, ledgerName, switchEvening, tonight } from "../state/ledger.js";
import { attempt, request } from "../state/session.js";
import { chart } from "../ui/chart.js";
import { amount, button, card, grouped, hint, notice, signed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copy, download } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";

/** @param {Sheet} sheet @param {string} currency */
function standings({ names, totals, transfers, chart: running }, currency) {
  const ranked = names.map((name, seat) => ({ name, seat, total: totals[currency][seat] }));
  ranked.sort((a, b) => b.total - a.total);
  const place = ({ name, seat, total }) =>
    h("li", h(`span.dot.seat${seat}`), h("b.name", name), amount(currency, total));
  function handover({ payer, payee, amount: figure }) {
    const sum = h("span.figure", grouped(figure), h("small", say(`unit.${currency}`)));
    return h("li", h("b.name", payer), h("span.arrow", "→"), h("b.name", payee), sum);
  }
  const handovers = transfers[currency].map(handover);
  return [
    card(
      h("h2", say(currency)),
      h("ol.ranking", ranked.map(place)),
      running[currency].length > 1 && chart(names, running[currency], say("chart")),
    ),
    card(
      h("h2", say("transfers")),
      handovers.length ? h("ul.transfers", handovers) : hint(say("transfers.none")),
    ),
  ];
}

/** @param {Sheet} sheet */
function games({ names, games: played }) {
  function row({ number, finished, points, totals }) {
    const figures = (seat) => Object.values(totals).map((all) => signed(all[seat]));
    const cell = (_, seat) => h("td", h("span.hint", grouped(points[seat])), figures(seat));
    return h(
      "tr",
      h("th", say("game", number), !finished && h("span.hint", say("game.on"))),
      names.map(cell),
    );
  }
  const heads = names.map((name) => h("th", name));
  return card(h("table.games", h("tr", h("td"), heads), played.map(row)));
}

/** Shown when a game or the evening ends, if the browser may delete the only copy. */
export const exportPrompt = () =>
  isAtRisk() &&
  notice(
    "warn",
    h("p", say("storage.at_risk")),
    button(say("sheet.log"), () => attempt(exportLedger)),
  );

/** Says so if the rulebook now gives other figures than when the entries were made. */
export function changedRules() {
  const { view, book } = tonight();
  const accept = async () => propose(await request("ledger/accept"), { kind: "accepted", what: book.title });
  const { changed } = view.sheet;
  return (
    changed &&
    notice(
      "bad",
      h("p", changed),
      button(say("sheet.accept"), () => attempt(accept)),
    )
  );
}

function closeEvening() {
  async function close() {
    await switchEvening(null);
    go("table");
  }
  if (!isAtRisk()) return attempt(close);
  return openPanel(say("sheet.close"), () => [
    exportPrompt(),
    button(say("sheet.close.now"), () => attempt(close), "primary wide"),
  ]);
}

/** @returns {View} */
export function sheetScreen() {
  const { sheet, chat, dice } = tonight().view;
  const saveCsv = async () => download(`${ledgerName()}.csv`, (await request("ledger/csv")).text, "text/csv");
  return {
    title: say("part.sheet"),
    body: [
      changedRules(),
      !sheet.games.at(-1)?.finished && notice("warn", say("sheet.unfinished")),
      dice.map(({ text }) => notice("warn", text)),
      sheet.rows.some((row) => row.unsettled.length) && notice("bad", say("sheet.unsettled")),
      Object.keys(sheet.totals).map((currency) => standings(sheet, currency)),
      games(sheet),
      exportPrompt(),
      h(
        ".buttons",
        button(say("sheet.csv"), () => attempt(saveCsv)),
        !isAtRisk() && button(say("sheet.log"), () => attempt(exportLedger)),
      ),
      button(say("sheet.close"), closeEvening, "wide"),
    ],
    dock: button(say("sheet.chat"), () => copy(chat), "primary wide"),
  };
}
