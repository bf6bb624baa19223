// Takes down what the table agreed to pay, where the rulebook does not say or the table departs from it.

import { button, field, notice, signed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closing, openPanel } from "../ui/overlay.js";
import { say } from "../ui/words.js";

const STEPS = { points: [1000, 100], chips: [10, 1], score: [10, 1] };

const sum = (shares) => Object.values(shares).reduce((total, each) => total + each, 0);

/** Everyone's share in each currency, starting from `given`. @param {Seat[]} seats @param {string[]} currencies @param {Shares} given @returns {Shares} */
export function sharesOf(seats, currencies, given) {
  const shares = (currency) =>
    Object.fromEntries(seats.map(({ value }) => [value, given[currency]?.[value] ?? 0]));
  return Object.fromEntries(currencies.map((currency) => [currency, shares(currency)]));
}

/** Steppers that change `shares`. @param {Seat[]} seats @param {Shares} shares */
export function shareSteppers(seats, shares) {
  function row(currency, { value, text }) {
    function step(by) {
      const label = `${by > 0 ? "+" : "−"}${Math.abs(by)}`;
      const add = () => Object.assign(shares[currency], { [value]: shares[currency][value] + by });
      return button(label, add, "repeats", { "aria-label": `${text} ${label}` });
    }
    const [large, small] = STEPS[currency];
    const share = h("span", h("small", text), signed(shares[currency][value]));
    return h(".share", step(-large), step(-small), share, step(small), step(large));
  }
  const rows = (currency) => seats.map((seat) => row(currency, seat));
  return Object.keys(shares).map((currency) => field(say(currency), rows(currency)));
}

/** Why `shares` cannot be right, if they move another total than the ruling. @param {Shares} shares @param {Shares} ruled */
export function imbalance(shares, ruled) {
  const excess = Object.keys(shares).map((currency) => sum(shares[currency]) - sum(ruled[currency] ?? {}));
  const uneven = excess.find(Boolean);
  return uneven && notice("warn", say("agree.uneven"), " ", signed(uneven));
}

/** @param {import("./form.js").Form} form */
export function agreePayment({ matter, seats, reply: { entry } }) {
  const currencies = [
    ...new Set([
      ...(entry.unsettled.length ? entry.unsettled : ["points", "chips"]),
      ...Object.keys(matter.paid ?? {}),
    ]),
  ];
  const ruled = sharesOf(seats, currencies, entry.ruled);
  const paid = sharesOf(seats, currencies, { ...entry.ruled, ...matter.paid });
  const departs = ([currency, shares]) =>
    entry.unsettled.includes(currency) ||
    matter.paid?.[currency] ||
    JSON.stringify(shares) !== JSON.stringify(ruled[currency]);
  function finish() {
    const agreed = Object.entries(paid).filter(departs);
    matter.paid = agreed.length ? Object.fromEntries(agreed) : undefined;
  }
  openPanel(say("agree"), () => [
    shareSteppers(seats, paid),
    imbalance(paid, ruled) || button(say("done"), closing(finish), "primary wide"),
  ]);
}
