// The few controls that every screen is made of.

import { h, redraw } from "./dom.js";
import { say } from "./words.js";

export const button = (label, onclick, style = "") => h("button", { type: "button", class: style, onclick }, label);

export const field = (label, ...content) =>
  h(".field", { role: "group", "aria-label": label }, h(".label", label), content);

export const fold = (id, label, ...content) => h("details.fold", { id }, h("summary", label), content);

export const notice = (style, ...content) => h(".notice", { class: style, role: "status" }, content);

/** One button for each `{value, text}`. `chosen` is the value that is on, or a list of those that are. */
export function choices(options, chosen, pick, style = "") {
  const isOn = (value) => (Array.isArray(chosen) ? chosen.includes(value) : chosen === value);
  return h(
    ".choices",
    { class: style },
    options.map(({ value, text }) =>
      h("button", { type: "button", "aria-pressed": isOn(value), onclick: () => pick(value) }, text),
    ),
  );
}

export const toggled = (list, value) =>
  list.includes(value) ? list.filter((each) => each !== value) : [...list, value];

export function stepper(label, count, change, step = 1) {
  const move = (sign, by) =>
    h(
      "button",
      { type: "button", "aria-label": `${label} ${sign}`, disabled: count + by < 0, onclick: () => change(count + by) },
      sign,
    );
  return h(".stepper", { class: count ? "on" : "" }, move("−", -step), h("span", h("small", label), h("b", count)), move("+", step));
}

export const grouped = (figure) => (figure === null ? "?" : figure.toLocaleString("en").replace("-", "−"));

export const signed = (figure) =>
  h("span.figure", { class: figure > 0 ? "gain" : figure < 0 ? "loss" : "even" }, figure > 0 ? "+" : figure ? "" : "±", grouped(figure));

export const amount = (currency, figure) => h("span.amount", signed(figure), h("small", say(`unit.${currency}`)));

/** A panel that rises from the bottom. `draw(panel)` gives its content, again after each `panel.update()`. */
export function openPanel(title, draw) {
  const body = h(".panel");
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove(), onclick: ({ target }) => target === dialog && panel.close() },
    body,
  );
  const panel = {
    close() {
      dialog.close();
      dialog.remove();
    },
    update() {
      const shut = h("button.quiet", { type: "button", "aria-label": say("close"), onclick: panel.close }, "✕");
      redraw(body, h("header", h("h2", title), shut), draw(panel));
    },
  };
  panel.update();
  document.body.append(dialog);
  dialog.showModal();
  return panel;
}

export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h(".toast", { role: "alert", onclick: () => note.remove() }, text);
  (document.querySelector("dialog") ?? document.body).append(note);
  setTimeout(() => note.remove(), 2500 + 80 * text.length);
}
