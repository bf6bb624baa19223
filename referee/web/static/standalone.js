// The one-file replay view, which carries its data with it.

import { viewer } from "./replay/viewer.js";
import { drawWith, render } from "./ui/dom.js";
import { frame } from "./ui/frame.js";
import { setLanguage, setWords } from "./ui/words.js";

const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const replay = JSON.parse(element("replay").textContent ?? "");
const position = {};

setWords(replay.words);
setLanguage(replay.lang);
drawWith(() => render(element("page"), frame(viewer(replay, position))));
