// A tap changes what is under the finger, so the second half of a double tap would land on something else.
// The spot is covered for a moment instead, except on keys and steppers, which are meant to be repeated.

import { h } from "./dom.js";

/** @param {MouseEvent} click */
function cover({ target, clientX, clientY, detail }) {
  const byKeyboard = detail === 0;
  if (byKeyboard || !(target instanceof Element) || !target.closest("button:not(.repeats), .backdrop"))
    return;
  const time = Number(getComputedStyle(document.documentElement).getPropertyValue("--double-tap-ms"));
  const shield = h(".shield");
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), time);
}

export const guardAgainstDoubleTaps = () => addEventListener("click", cover, true);
