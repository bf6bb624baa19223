// What lies over a screen: a panel that rises from the bottom, and a message.

import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { say } from "./words.js";

/** @type {{title: string, draw: () => Content, id: string} | null} */
let panel = null;
/** @type {{text: string, style: string, retry?: () => unknown} | null} */
let message = null;
let opened = 0;

/** It takes the place of any other. @param {string} title @param {() => Content} draw */
export function openPanel(title, draw) {
  opened += 1;
  panel = { title, draw, id: `panel-${opened}` };
}

export function closePanel() {
  panel = null;
}

export const isPanelOpen = () => panel !== null;

/** An action that first closes the panel. @param {(...values: any[]) => unknown} action */
export const closing =
  (action) =>
  (/** @type {any[]} */ ...values) => {
    closePanel();
    return action(...values);
  };

/** It stays until it is closed, or something else is tried. @param {Failure} error @param {() => unknown} retry */
export function complain(error, retry) {
  message = { text: error.message, style: "bad", retry: error.passing ? retry : undefined };
}

export function toast(/** @type {string} */ text) {
  const shown = { text, style: "" };
  message = shown;
  setTimeout(() => {
    if (message === shown) dismiss();
    redraw();
  }, 3000);
}

export function dismiss() {
  message = null;
}

const shutter = (close) => button("✕", close, "quiet", { "aria-label": say("close") });

export const overlay = () => [
  panel && h(".backdrop", { onclick: closePanel }),
  panel &&
    h(
      "dialog.panel",
      { id: panel.id, open: true, "aria-modal": true, "aria-label": panel.title },
      h("header", h("h2", panel.title), shutter(closePanel)),
      panel.draw(),
    ),
  message &&
    h(
      ".toast",
      { class: message.style, role: "alert" },
      h("p", message.text),
      message.retry && button(say("retry"), message.retry),
      message.style && shutter(dismiss),
    ),
];

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  closePanel();
  redraw();
});
