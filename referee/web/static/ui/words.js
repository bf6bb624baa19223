// The page's own words, from `rulebooks/phrases-page.toml`. Those of the game come from the rulebook.

/** @type {Record<string, [string, string]>} */
let words = {};
/** @type {Lang} */
let current = "ja";

export const language = () => current;

export function setWords(/** @type {typeof words} */ all) {
  words = all;
}

export function setLanguage(/** @type {Lang} */ lang) {
  current = lang;
  document.documentElement.lang = lang;
}

/** @param {string} key @param {unknown[]} values */
export const say = (key, ...values) =>
  words[key][current === "ja" ? 0 : 1].replace(/\{(\d)\}/g, (_, at) => String(values[at]));
