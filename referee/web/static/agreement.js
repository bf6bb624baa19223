// Takes down what the table agreed to pay, where the rulebook does not say or the table departs from it.

import { h } from "./dom.js";
import { button, field, notice, openPanel, signed } from "./controls.js";
import { say } from "./words.js";

const STEPS = { points: [1000, 100], chips: [10, 1], score: [10, 1] };

export function agreePayment(matter, done) {
  const { entry } = matter.reply;
  const currencies = entry.unsettled.length ? entry.unsettled : ["points", "chips"];
  const start = (currency) => Object.fromEntries(matter.seats.map(({ value }) => [value, entry.ruled[currency]?.[value] ?? 0]));
  const paid = Object.fromEntries(currencies.map((currency) => [currency, { ...start(currency), ...matter.paid?.[currency] }]));
  const sum = (shares) => Object.values(shares).reduce((total, each) => total + each, 0);
  const excess = (currency) => sum(paid[currency]) - sum(start(currency));

  openPanel(say("agree"), (panel) => {
    function row(currency, { value, text }) {
      const step = (by) =>
        h(
          "button",
          { type: "button", "aria-label": `${text} ${by > 0 ? "+" : ""}${by}`, onclick: () => ((paid[currency][value] += by), panel.update()) },
          `${by > 0 ? "+" : "−"}${Math.abs(by)}`,
        );
      const [large, small] = STEPS[currency];
      return h(".share", step(-large), step(-small), h("span", h("small", text), signed(paid[currency][value])), step(small), step(large));
    }
    const uneven = currencies.find(excess);
    const differing = currencies.filter(
      (currency) => entry.unsettled.includes(currency) || JSON.stringify(paid[currency]) !== JSON.stringify(start(currency)) || matter.paid?.[currency],
    );
    const finish = () => (panel.close(), done(Object.fromEntries(differing.map((currency) => [currency, paid[currency]]))));
    return [
      currencies.map((currency) => field(say(currency), matter.seats.map((seat) => row(currency, seat)))),
      uneven ? notice("warn", say("agree.uneven"), " ", signed(excess(uneven))) : button(say("done"), finish, "primary wide"),
    ];
  });
}
