// Builds elements. Strings only ever become text nodes, so nothing that people type can turn into markup.

function filled(element, classes, rest) {
  const first = rest[0];
  const attributes = first?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  element.append(...rest.flat(Infinity).filter((child) => child || child === 0));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...(value || "").split(" ").filter(Boolean));
    else if (name === "value") element.value = value ?? "";
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** `h("button.primary", {onclick}, "text")`. Children that are false or missing are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag || "div"), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

const CONTROLS = "button, input, select, textarea, summary, a";

/** Replaces what `root` holds, keeping the keyboard's place and which folds are open. */
export function redraw(root, ...children) {
  const focused = [...root.querySelectorAll(CONTROLS)].indexOf(document.activeElement);
  const folds = new Map([...root.querySelectorAll("details[id]")].map((each) => [each.id, each.open]));
  const { tagName, selectionStart, selectionEnd } = document.activeElement ?? {};
  root.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const each of root.querySelectorAll("details[id]")) each.open = folds.get(each.id) ?? each.open;
  const control = root.querySelectorAll(CONTROLS)[focused];
  if (control && control.tagName === tagName) {
    control.focus({ preventScroll: true });
    if (Number.isInteger(selectionStart) && control.selectionStart !== null) {
      control.setSelectionRange(selectionStart, selectionEnd);
    }
  }
}
