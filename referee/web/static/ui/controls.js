// The few controls that every screen is made of.

import { h } from "./dom.js";
import { say } from "./words.js";

/** @param {Content} label @param {() => unknown} onclick @param {Record<string, unknown>} more */
export const button = (label, onclick, style = "", more = {}) =>
  h("button", { type: "button", class: style, onclick: () => onclick(), ...more }, label);

/** @param {string} label @param {Content[]} content */
export const field = (label, ...content) =>
  h(".field", { role: "group", "aria-label": label }, h(".label", label), content);

/** @param {string} id @param {Content} label @param {Content[]} content */
export const fold = (id, label, ...content) => h("details.fold", { id }, h("summary", label), content);

/** @param {string} style @param {Content[]} content */
export const notice = (style, ...content) => h(".notice", { class: style, role: "status" }, content);

/** @param {Content[]} content */
export const card = (...content) => h("section.card", content);

/** @param {Content} text */
export const hint = (text) => text && h("p.hint", text);

/**
 * One button for each option. `chosen` is the value that is on, or a list of those that are.
 * @param {Choice[]} options @param {unknown} chosen @param {(value: any) => unknown} pick
 */
export function choices(options, chosen, pick, style = "") {
  const isOn = (value) => (Array.isArray(chosen) ? chosen.includes(value) : chosen === value);
  const option = ({ value, text, fixed = false }) =>
    button(text, () => pick(value), "", { "aria-pressed": isOn(value), disabled: fixed });
  return h(".choices", { class: style }, options.map(option));
}

/** @template T @param {T[]} list @param {T} value */
export const toggled = (list, value) =>
  list.includes(value) ? list.filter((each) => each !== value) : [...list, value];

/** @param {string} label @param {number} count @param {(count: number) => unknown} change */
export function stepper(label, count, change, step = 1) {
  const move = (sign, by) =>
    button(sign, () => change(count + by), "repeats", {
      "aria-label": `${label} ${sign}`,
      disabled: count + by < 0,
    });
  const figure = h("span", h("small", label), h("b", count));
  return h(".stepper", { class: count ? "on" : "" }, move("−", -step), figure, move("+", step));
}

/** A box whose text is kept in `holder[key]`. @param {string} label @param {Record<string, any>} holder */
export const textBox = (label, holder, /** @type {string | number} */ key, more = {}, tag = "input") =>
  h(tag, {
    "aria-label": label,
    value: holder[key] ?? "",
    autocomplete: "off",
    oninput({ target }) {
      holder[key] = target.value;
    },
    ...more,
  });

/** A box with a button beside it. @param {Element} box @param {string} label @param {() => unknown} submit */
export function inlineForm(box, label, submit) {
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return h("form.inline", { onsubmit }, box, h("button.primary", label));
}

export const grouped = (/** @type {number | null} */ figure) =>
  figure === null ? "?" : figure.toLocaleString("en").replace("-", "−");

export function signed(/** @type {number} */ figure) {
  if (!figure) return h("span.figure.even", "±0");
  return figure > 0 ? h("span.figure.gain", `+${grouped(figure)}`) : h("span.figure.loss", grouped(figure));
}

/** @param {string} currency @param {number} figure */
export const amount = (currency, figure) =>
  h("span.amount", signed(figure), h("small", say(`unit.${currency}`)));
