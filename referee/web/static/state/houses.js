// The house rulebooks on this device. Each is its files: rules, cases, words and precedents.

import { language, say } from "../ui/words.js";
import { call } from "./engine.js";
import { choose, keep, session } from "./session.js";

/** Keeps a house rulebook beside any earlier version of it, which may hold what this one lacks. */
async function shelve(/** @type {PackedFile[]} */ given, /** @type {PackedFile[] | undefined} */ replacing) {
  /** @type {House} */
  const house = { ...(await call("house/open", { lang: language(), house: given })), time: Date.now() };
  const gone = [house.files, replacing].map((files) => JSON.stringify(files));
  await keep({
    houses: [house, ...session.houses.filter(({ files }) => !gone.includes(JSON.stringify(files)))],
  });
  return house.files;
}

export const loadHouse = async (/** @type {PackedFile[]} */ files) =>
  choose({ house: await shelve(files, undefined) });

export const houseInUse = () => (session.view ? session.evening?.house : session.choice.house);

/** Takes a version of the book in use that only adds to it, and the evening as it reads under that. */
export async function extendHouse(/** @type {{files: PackedFile[], ledger?: string}} */ { files, ledger }) {
  const options = session.book.options.filter(({ on }) => on).map(({ value }) => value);
  const house = await shelve(files, houseInUse());
  const { view, evening } = session;
  if (view && evening) await keep({ evening: { ...evening, ledger: ledger ?? evening.ledger, house } });
  await choose({ house, with: options });
}

/** Rules that the API has named, as a call gives them. @param {NamedRules} named @returns {Rules} */
export function rulesNamed({ id, house, ...edition }) {
  if (!house) return { rules: id, ...edition };
  const files = id === session.book.id ? houseInUse() : session.houses.find((each) => each.id === id)?.files;
  if (!files) throw new Error(say("house.missing", id));
  return { house: files, ...edition };
}
