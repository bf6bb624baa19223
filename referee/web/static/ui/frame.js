// The frame around a screen, and moving between screens.

import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { closePanel } from "./overlay.js";
import { say } from "./words.js";

export function go(/** @type {string} */ route) {
  closePanel();
  if (location.hash !== `#${route}`) history.pushState(null, "", `#${route}`);
  redraw();
  scrollTo(0, 0);
}

/** @param {View} view @param {{corner?: Content, tabs?: Content, inert?: boolean}} shell */
export function frame({ title, subtitle, back, body, dock }, { corner, tabs, inert } = {}) {
  return h(
    ".frame",
    { inert },
    h(
      "header.top",
      back && button("‹", back, "quiet back", { "aria-label": say("back") }),
      h(".titles", h("h1", title), h("p", subtitle)),
      corner,
    ),
    h("main", { id: `at-${location.hash.slice(1, 30)}` }, body),
    h("footer.bottom", dock && h(".dock", dock), tabs),
  );
}
