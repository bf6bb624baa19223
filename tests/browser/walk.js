// Runs in the page under test, for the walk through its controls.

const LISTS = ".keys, .tray, .dice, .answers, .list, .choices:not(.pairs), .chapter, .share, .tapped";

function controls() {
  const top = document.querySelector("dialog") ?? document.querySelector(".frame");
  for (const fold of top.querySelectorAll("details")) fold.open = true;
  return [...top.querySelectorAll("button, a, summary, label.button")];
}

/** The controls of a list share their handler, so the last of each class stands for the rest. */
function kindOf(control) {
  if (control.matches("summary")) return `fold ${control.parentElement.id.split("-")[0]}`;
  const list = control.closest(LISTS);
  const group = control.closest("[role=group], dialog")?.getAttribute("aria-label");
  if (!list) return control.getAttribute("aria-label") ?? control.textContent;
  const isRow = list.matches(".answers, .list, .chapter, .stack");
  const owner = isRow ? location.hash : (group?.replace(/.*：/, "") ?? list.textContent);
  return `${owner} ${list.className} ${control.className} ${list.closest("dialog") ? "in a panel" : ""}`;
}

window.walk = {
  /** The page's state is put back through its own modules, since a reload of the static site takes seconds. */
  async remember() {
    const names = ["state/drafts", "state/session", "state/storage", "ui/frame", "ui/overlay", "ui/words"];
    const page = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./${name}.js`)))));
    const [drafts, session] = [JSON.stringify(page.drafts), { ...page.session }];
    const [lang, route] = [page.language(), location.hash.slice(1)];
    walk.putBack = async () => {
      if (page.session.evening !== session.evening) await page.write({ evening: session.evening });
      for (const name of Object.keys(page.drafts)) delete page.drafts[name];
      Object.assign(page.drafts, JSON.parse(drafts));
      Object.assign(page.session, session);
      page.setLanguage(lang);
      page.dismiss();
      page.go(route);
    };
  },

  untried(seen) {
    const isOff = (control) => control.matches(":disabled, [aria-pressed=true], [aria-current=page]");
    const live = controls().flatMap((control, place) => (isOff(control) ? [] : [[kindOf(control), place]]));
    return [...new Map(live)].filter(([kind]) => !seen.includes(kind));
  },

  pick(place) {
    thumb.target = controls()[place];
  },

  look() {
    const typed = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
    return [location.hash, document.getElementById("page").innerHTML, ...typed, scrollY].join();
  },
};
