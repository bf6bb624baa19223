// Builds elements and keeps the document in step with them.
// Strings only ever become text nodes, so nothing that people type can turn into markup.

/** @type {WeakMap<Element, Record<string, any>>} */
const propertiesOf = new WeakMap();
let draw = () => {};

/** Sets how the page is drawn. That happens after every event that an element handles, and on `redraw()`. */
export function drawWith(/** @type {() => void} */ drawing) {
  draw = drawing;
  draw();
}

export const redraw = () => draw();

/** @param {Event} event */
function dispatch(event) {
  const handle = propertiesOf.get(/** @type {Element} */ (event.currentTarget))?.[`on${event.type}`];
  if (!handle) return;
  handle(event);
  draw();
}

/** @param {any} element @param {Record<string, any>} properties */
function attach(element, properties) {
  propertiesOf.set(element, properties);
  for (const name of Object.keys(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  }
  if ("value" in properties && element.value !== String(properties.value)) element.value = properties.value;
}

/** @param {Content} content @returns {any[]} */
const flattened = (content) => [content].flat(20).filter((child) => child || child === 0);

/** @template {Element} E @param {E} element @param {string[]} classes @param {any[]} rest */
function filled(element, classes, rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  const names = [...classes, properties.class].filter(Boolean).join(" ");
  element.append(...flattened(rest));
  for (const [name, value] of Object.entries({ ...properties, class: names })) {
    if (name.startsWith("on") || name === "value" || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  attach(element, properties);
  return element;
}

/** `h("button.primary", {onclick}, "text")`. Children that are false or missing are left out. */
export function h(/** @type {string} */ selector, /** @type {any[]} */ ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag || "div"), classes, rest);
}

export function svg(/** @type {string} */ selector, /** @type {any[]} */ ...rest) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** @param {any} node */
const kindOf = (node) => `${node.nodeName} ${node.id} ${node.classList?.[0]}`;

/** @param {any} old @param {any} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement)) {
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  attach(old, propertiesOf.get(fresh) ?? {});
  render(old, [...fresh.childNodes]);
}

/**
 * Makes `root` hold `content`. Elements that stay are changed in place, so that a finger on a button,
 * a word being composed and an open fold all outlast an answer's arrival.
 * @param {Element} root @param {Content} content
 */
export function render(root, content) {
  const left = [...root.childNodes];
  for (const fresh of flattened(content)) {
    const at = left.findIndex((old) => kindOf(old) === kindOf(fresh));
    if (at < 0) {
      root.insertBefore(fresh, left[0] ?? null);
    } else {
      for (const passed of left.splice(0, at)) passed.remove();
      update(left.shift(), fresh);
    }
  }
  for (const old of left) old.remove();
}
