// Runs in the page under test. Everything here waits on a condition; only a failure waits for its limit.

const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

async function until(holds) {
  const began = performance.now();
  while (!holds()) {
    if (performance.now() - began > 180_000) throw new Error(`never true: ${holds}`);
    await pause();
  }
}

function nameOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(nameOf).join(" ").trim();
}

let clicks = 0;
let clicksAtAim = 0;
addEventListener("click", () => clicks++, true);

window.thumb = {
  target: null,

  async arrive() {
    await until(() => document.querySelector(".frame, .splash .notice"));
    thumb.coverFor(0);
    await thumb.settle();
    return document.querySelector(".splash")?.innerText ?? "";
  },

  /** For how many milliseconds a tapped spot stays covered: no time at all, or for ever. */
  coverFor: (time) => document.documentElement.style.setProperty("--double-tap-ms", time),
  uncover: () => all(".shield").forEach((shield) => shield.remove()),

  async settle(tapped = false) {
    await until(() => !tapped || clicks > clicksAtAim);
    await until(() => !document.querySelector("[aria-busy=true]"));
    clicksAtAim = clicks;
    // A link's new address is drawn in a task of its own.
    const route = location.hash.slice(1).split("/")[0];
    await until(() => !route || !all(".tabs").length || all(`[aria-current=page][href="#${route}"]`).length);
    await until(() => !document.querySelector("[aria-busy=true]"));
  },

  find(selector, name, pattern, under, nth) {
    const fits = (each) => (pattern ? new RegExp(pattern).test(nameOf(each)) : name === null || nameOf(each) === name);
    const isWithin = (each) => !under || each.closest("[role=group]")?.getAttribute("aria-label").includes(under);
    const isLive = (each) => !each.closest("[inert], details:not([open]) > :not(summary)");
    thumb.target = all(selector).filter((each) => fits(each) && isWithin(each) && isLive(each))[nth];
    return Boolean(thumb.target);
  },

  /** The spot to touch, scrolled to if it is out of sight. A message lying over it is put away, as a user would. */
  async aim() {
    const centre = () => {
      const { x, y, width, height } = thumb.target.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isClear = () => thumb.target.contains(document.elementFromPoint(...centre()));
    await until(() => !all(".shield").length);
    for (const block of ["center", "start", "end"]) {
      if (isClear()) break;
      if (document.elementFromPoint(...centre())?.closest(".toast")) all(".toast")[0].remove();
      thumb.target.scrollIntoView({ block });
      await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
    clicksAtAim = clicks;
    return isClear() && centre();
  },

  texts: (selector) => all(selector).map((each) => each.innerText),

  /** Every text but code and what people typed. */
  prose() {
    const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (!text.parentElement.closest("code, textarea, .log-box")) found.push(text.data);
    }
    return found;
  },
};
