// What the whole page shares: the rulebook in use, the evening, and the means to change them.

import { toast } from "./controls.js";
import { call } from "./engine.js";
import { read, write } from "./storage.js";
import { language, say, setLanguage } from "./words.js";

export const session = {
  /** The rulebook chosen for use outside an evening: `{rules, with}`, or `{house, with}`. */
  choice: {},
  /** `{ledger, house}`: the typed log, and the files of its rulebook if that is the table's own. */
  evening: null,
  /** The API's accounts of the rulebook in use and of the evening. */
  book: null,
  view: null,
  /** Closed evenings, newest first. */
  past: [],
  /** The ledger as it was before each of the latest corrections. */
  takenBack: [],
  /** Why the kept evening or rulebook could not be opened. */
  trouble: null,
  draw() {},
};

/** Calls the API under the evening's rulebook, or else the chosen one. */
export const request = (verb, body = {}) =>
  call(verb, { lang: language(), ...(session.view ? session.evening : session.choice), ...body });

export function go(route) {
  if (location.hash === `#${route}`) session.draw();
  else location.hash = route;
}

let busy = false;

/** Runs one change at a time, so that a double tap cannot record twice, and shows whatever goes wrong. */
export async function attempt(change) {
  if (busy) return;
  busy = true;
  document.body.setAttribute("aria-busy", true);
  try {
    await change();
  } catch (error) {
    toast(error.message);
  } finally {
    busy = false;
    document.body.removeAttribute("aria-busy");
    session.draw();
  }
}

export async function restore() {
  const [settings, evening, past, takenBack = []] = await Promise.all(["settings", "evening", "past", "takenBack"].map(read));
  setLanguage(settings?.lang ?? "ja");
  Object.assign(session, { choice: settings?.choice ?? {}, evening: evening ?? null, past: past ?? [], takenBack });
}

export async function refresh() {
  session.view = session.trouble = null;
  try {
    if (session.evening) session.view = await call("ledger/show", { lang: language(), ...session.evening });
  } catch (error) {
    session.trouble = error.message;
  }
  try {
    session.book = await request("book");
  } catch (error) {
    toast(error.message);
    session.choice = {};
    session.book = await request("book");
  }
}

export async function configure({ lang = language(), choice = session.choice }) {
  if (choice !== session.choice) await call("book", { lang, ...choice });
  await write({ settings: { lang, choice } });
  setLanguage(lang);
  session.choice = choice;
  await refresh();
}

/** Another tab may have the evening open too, and its entries must not be written over. */
async function keep(values) {
  if (!(await write(values, (kept) => kept?.ledger === session.evening?.ledger))) {
    await restore();
    await refresh();
    throw new Error(say("storage.other_tab"));
  }
  Object.assign(session, values);
}

/** Asks the referee for a change to the evening, and shows it only once it is saved. */
export async function changeLedger(verb, body = {}) {
  const before = session.evening.ledger;
  const view = await request(`ledger/${verb}`, body);
  const takenBack = { add: [], show: session.takenBack.slice(0, -1) }[verb] ?? [...session.takenBack, before];
  await keep({ evening: { ...session.evening, ledger: view.ledger }, takenBack });
  session.view = view;
}

export async function putBack() {
  await changeLedger("show", { ledger: session.takenBack.at(-1) });
}

/** Opens another evening, or none. The one that was open joins the past ones. */
export async function switchEvening(evening) {
  const { date, names } = session.view?.sheet ?? {};
  const closed = session.evening ? [{ evening: session.evening, date, names }] : [];
  const past = [...closed, ...session.past].filter((each) => each.evening.ledger !== evening?.ledger);
  await keep({ evening, past, takenBack: [] });
  navigator.storage?.persist?.();
  await refresh();
  await request("warm");
}
