// Everything entered and not yet recorded. It is saved each time the page is drawn, so it outlasts a reload.

const KEY = `referee drafts ${location.pathname}`;

/** @type {Drafts} */
export const drafts = {};
/** Each draft as this tab last read or saved it. @type {Record<string, string | undefined>} */
const saved = {};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export function restoreDrafts() {
  Object.assign(drafts, stored());
  for (const [name, draft] of Object.entries(drafts)) saved[name] = JSON.stringify(draft);
}

export function dropDrafts() {
  for (const name of Object.keys(drafts)) drafts[name] = undefined;
}

/** Only those changed here are written, so that an idle tab cannot erase another's. */
export function saveDrafts() {
  const changed = Object.entries(drafts).filter(([name, draft]) => JSON.stringify(draft) !== saved[name]);
  if (!changed.length) return true;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...Object.fromEntries(changed) }));
  } catch {
    return false;
  }
  for (const [name, draft] of changed) saved[name] = JSON.stringify(draft);
  return true;
}
