// The one-file replay view, which carries its data with it.

import { h, redraw } from "./dom.js";
import { viewer } from "./viewer.js";
import { setLanguage } from "./words.js";

const replay = JSON.parse(document.getElementById("replay").textContent);
setLanguage(replay.lang);
const screen = viewer(replay, draw);

function draw() {
  const { title, subtitle, body, dock } = screen();
  const top = h("header.top", h(".titles", h("h1", title), h("p", subtitle)));
  redraw(document.getElementById("page"), top, h("main", body), h("footer.bottom", h(".dock", dock)));
}

draw();
