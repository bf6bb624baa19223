// What the whole page shares: the rulebook in use, the evening, and the means to change them.

import { redraw } from "../ui/dom.js";
import { complain, dismiss } from "../ui/overlay.js";
import { nameTiles } from "../ui/tiles.js";
import { language, say, setLanguage } from "../ui/words.js";
import { call } from "./engine.js";
import { isDurable, read, write } from "./storage.js";

/** @type {Session} */
export const session = /** @type {any} */ ({});

/** What a call says of its rules: the evening's, or else the chosen ones. */
export const rulesInUse = ({ view, evening, choice } = session) =>
  view && evening ? { ledger: evening.ledger, house: evening.house } : choice;

/** The table's own copy of a book's original text, for calls that quote it. */
export const sourceFor = (book = session.book) => ({
  source: book.originals.map((id) => session.sources[id]).find(Boolean),
});

export const request = (/** @type {string} */ verb, body = {}) =>
  call(verb, { lang: language(), ...rulesInUse(), ...body });

/** @type {string | undefined} */
let indexed;

/** Loads what a first answer needs. A book's first question builds an index, which can be done beforehand. */
export async function warmUp(/** @type {boolean} */ forQuestions) {
  if (indexed === session.book.id) return;
  if (forQuestions) indexed = session.book.id;
  await request("warm", { question: forQuestions ? say("ask.example") : undefined });
}

/** Runs one change at a time, and shows whatever goes wrong. @param {() => Promise<unknown>} change */
export async function attempt(change) {
  if (session.busy) return;
  session.busy = true;
  dismiss();
  try {
    await change();
  } catch (error) {
    complain(/** @type {Failure} */ (error), () => attempt(change));
  }
  session.busy = false;
  redraw();
}

export async function restore() {
  const keys = ["settings", "evening", "past", "houses", "sources"];
  const [settings, evening = null, past = [], houses = [], sources = {}] = await Promise.all(keys.map(read));
  setLanguage(settings?.lang ?? "ja");
  Object.assign(session, { choice: settings?.choice ?? {}, evening, past, houses, sources });
}

/** Gives the refusal, if the referee was reached and would not answer. @param {() => Promise<unknown>} ask */
async function refusalOf(ask) {
  try {
    await ask();
    return null;
  } catch (error) {
    const failure = /** @type {Failure} */ (error);
    if (failure.passing) throw failure;
    return failure.message;
  }
}

/** Asks afresh for the evening and the book. The session changes only once both have come. */
export async function refresh(lang = language()) {
  const next = { ...session, view: null };
  const showEvening = async () => {
    if (next.evening) next.view = await call("ledger/show", { lang, ...rulesOf(next.evening) });
  };
  const showBook = async () => {
    next.book = await call("book", { lang, ...rulesInUse(next) });
  };
  const ofEvening = await refusalOf(showEvening);
  const ofBook = await refusalOf(showBook);
  if (ofBook) {
    next.choice = {};
    await showBook();
  }
  const { view, book, choice } = next;
  Object.assign(session, { view, book, choice, trouble: ofEvening ?? ofBook, durable: await isDurable() });
  nameTiles(book.tiles);
  setLanguage(lang);
}

/** @param {Evening} evening */
export const rulesOf = ({ ledger, house }) => ({ ledger, house });

export async function switchLanguage(/** @type {Lang} */ lang) {
  await refresh(lang);
  await write({ settings: { lang, choice: session.choice } });
}

export async function choose(/** @type {Rules} */ choice) {
  await call("book", { lang: language(), ...choice });
  await write({ settings: { lang: language(), choice } });
  session.choice = choice;
  await refresh();
}

/** Saves, and only then shows. Another tab may have the evening open too, and must not be written over. */
export async function keep(/** @type {Partial<Session>} */ values) {
  if (!(await write(values, (kept) => kept?.ledger === session.evening?.ledger))) {
    await restore();
    await refresh();
    throw new Error(say("storage.other_tab"));
  }
  Object.assign(session, values);
}
