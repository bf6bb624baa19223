// The end of the evening: totals, who hands what to whom, and ways to take the sheet away.

import { h } from "./dom.js";
import { amount, button, grouped, notice, signed } from "./controls.js";
import { chart } from "./chart.js";
import { copy, download } from "./files.js";
import { attempt, request, session, switchEvening } from "./session.js";
import { eveningParts } from "./table.js";
import { say } from "./words.js";

function standings({ names, totals, transfers, chart: running }, currency) {
  const ranked = names.map((name, seat) => ({ name, seat, total: totals[currency][seat] })).sort((a, b) => b.total - a.total);
  const handover = ({ payer, payee, amount: figure }) =>
    h("li", h("b.name", payer), h("span.arrow", "→"), h("b.name", payee), h("span.figure", grouped(figure), h("small", say(`unit.${currency}`))));
  return [
    h(
      "section.card",
      h("h2", say(currency)),
      h("ol.ranking", ranked.map(({ name, seat, total }) => h("li", h(`span.dot.seat${seat}`), h("b.name", name), amount(currency, total)))),
      running[currency].length > 1 && chart(names, running[currency], say("chart")),
    ),
    h("section.card", h("h2", say("transfers")), transfers[currency].length ? h("ul.transfers", transfers[currency].map(handover)) : h("p.hint", say("transfers.none"))),
  ];
}

function games({ names, games: played }) {
  const cell = (game, seat) => h("td", h("span.hint", grouped(game.points[seat])), Object.values(game.totals).map((figures) => signed(figures[seat])));
  const row = (game) => h("tr", h("th", say("game", game.number), !game.finished && h("span.hint", say("game.on"))), names.map((_, seat) => cell(game, seat)));
  return h("section.card", h("table.games", h("tr", h("td"), names.map((name) => h("th", name))), played.map(row)));
}

export function sheetScreen() {
  const { sheet, chat, ledger, dice } = session.view;
  const file = `ledger-${sheet.date ?? "evening"}`;
  const saveCsv = () => attempt(async () => download(`${file}.csv`, (await request("ledger/csv")).text, "text/csv"));
  return {
    title: say("part.sheet"),
    body: [
      eveningParts("sheet"),
      !sheet.games.at(-1).finished && notice("warn", say("sheet.unfinished")),
      dice.map(({ text }) => notice("warn", text)),
      sheet.rows.some((row) => row.unsettled.length) && notice("bad", say("sheet.unsettled")),
      Object.keys(sheet.totals).map((currency) => standings(sheet, currency)),
      games(sheet),
      h(".buttons", button(say("sheet.csv"), saveCsv), button(say("sheet.log"), () => download(`${file}.log`, ledger))),
      button(say("sheet.close"), () => attempt(() => switchEvening(null)), "wide"),
    ],
    dock: button(say("sheet.chat"), () => copy(chat), "primary wide"),
  };
}
