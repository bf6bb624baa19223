// Draws tiles. A name is a number, perhaps a mark, and a suit: 3p, 5rp, 4gz, 1f. `null` is face down.

import { h, svg } from "./dom.js";

const INK = { blue: "#1d3a6e", green: "#17693f", red: "#c62828", black: "#1c1c22" };
const GEMS = { r: "#e02b2b", y: "#f2c200", g: "#1ba351", b: "#1e6fe0" };
const SEASONS = [
  ["春", "#e0558a"],
  ["夏", "#1b9a59"],
  ["秋", "#dd6b14"],
  ["冬", "#3877cf"],
];
const PAPER = "#fffdf6";
const GOLD = "#f3cd55";

const grid = (xs, ys, colour) => ys.flatMap((y) => xs.map((x) => [x, y, colour]));

// For each number, the size of a pip and then where each one goes.
const CIRCLES = {
  2: [13, [30, 23, "green"], [30, 55, "blue"]],
  3: [10, [16, 17, "blue"], [30, 39, "red"], [44, 61, "green"]],
  4: [10.5, [17, 23, "blue"], [43, 23, "green"], [17, 55, "green"], [43, 55, "blue"]],
  5: [9.5, [16, 18, "blue"], [44, 18, "green"], [30, 39, "red"], [16, 60, "green"], [44, 60, "blue"]],
  6: [9, ...grid([19, 41], [15], "green"), ...grid([19, 41], [43, 63], "red")],
  7: [7.5, [14, 13, "green"], [30, 20, "green"], [46, 27, "green"], ...grid([20, 40], [47, 64], "red")],
  8: [7.8, ...grid([20, 40], [13, 30.4, 47.6, 65], "blue")],
  9: [
    7.6,
    ...["blue", "red", "green"].flatMap((colour, row) => grid([13.5, 30, 46.5], [17 + 22 * row], colour)),
  ],
};
const BAMBOOS = {
  2: [28, ...grid([30], [22, 56], "green")],
  3: [28, [30, 22, "green"], ...grid([17, 43], [56], "green")],
  4: [28, ...grid([18, 42], [22, 56], "green")],
  5: [28, ...grid([13, 47], [22, 56], "green"), [30, 39, "red"]],
  6: [28, ...grid([14, 30, 46], [22, 56], "green")],
  7: [19, [30, 16, "red"], ...grid([14, 30, 46], [39, 62], "green")],
  8: [
    27,
    ...grid([10, 50], [22, 56], "green"),
    [22.5, 23, "green", 30],
    [37.5, 23, "green", -30],
    [22.5, 55, "green", -30],
    [37.5, 55, "green", 30],
  ],
  9: [19, ...grid([14, 46], [16, 39, 62], "green"), ...grid([30], [16, 39, 62], "red")],
};

const letter = (text, y, size, fill) => svg("text", { x: 30, y, "font-size": size, fill }, text);
const disc = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });

const petals = (x, y, count, reach, size, fill) =>
  Array.from({ length: count }, (_, at) => {
    const angle = (2 * Math.PI * at) / count;
    return disc(x + reach * Math.sin(angle), y - reach * Math.cos(angle), size, fill);
  });

function circles(number, ink, paper) {
  if (number === 1) {
    const rings = [
      [23, ink("green")],
      [20.5, paper],
      [13, ink("blue")],
      [11, paper],
      [8.5, ink("red")],
      [2.5, paper],
    ];
    return [
      rings.map(([radius, fill]) => disc(30, 39, radius, fill)),
      petals(30, 39, 14, 16.8, 2.7, ink("green")),
    ];
  }
  const [radius, ...pips] = CIRCLES[number];
  return pips.map(([x, y, colour]) =>
    [1, 0.7, 0.5, 0.16].map((part, at) => disc(x, y, radius * part, at % 2 ? paper : ink(colour))),
  );
}

function bamboos(number, ink, paper) {
  if (number === 1) return bird(ink, paper);
  const [length, ...sticks] = BAMBOOS[number];
  const end = length / 2 - 2;
  return sticks.map(([x, y, colour, tilt = 0]) =>
    svg(
      "g",
      { transform: `translate(${x} ${y}) rotate(${tilt})`, stroke: ink(colour), "stroke-linecap": "round" },
      svg("path", { d: `M0 ${-end}V${end}`, "stroke-width": 6.5, "stroke-linecap": "butt" }),
      svg("path", { d: `M-3 ${-end}h6M-3 0h6M-3 ${end}h6`, "stroke-width": 4 }),
      svg("path", { d: `M0 ${1.5 - end}V-3M0 3V${end - 1.5}`, stroke: paper, "stroke-width": 1.3 }),
    ),
  );
}

function bird(ink, paper) {
  const feather = (angle) =>
    svg(
      "g",
      { transform: `translate(30 46) rotate(${angle})` },
      svg("ellipse", { cy: -20, rx: 5, ry: angle ** 2 > 2000 ? 9 : 16, fill: ink("green"), stroke: paper }),
      disc(0, angle ** 2 > 2000 ? -23 : -29, 2.8, paper),
      disc(0, angle ** 2 > 2000 ? -23 : -29, 1.6, ink("red")),
    );
  return [
    [-54, 54, -32, 32, -11, 11].map(feather),
    svg("path", { d: "M28 61l-2 9h-4M34 61l1 9h-4", fill: "none", stroke: ink("red"), "stroke-width": 2 }),
    svg("path", { d: "M21 36l-7 3 7 2z", fill: ink("red") }),
    svg("path", {
      d: "M20 38a6 6 0 1 1 12 1c0 6 8 6 13 13-4 13-25 15-25 0 0-5 3-7 0-14z",
      fill: ink("blue"),
      stroke: paper,
    }),
    disc(25, 37, 1.4, paper),
  ];
}

function face(number, mark, suit, paper) {
  const tint = mark === "r" ? INK.red : mark === "g" ? "#5c3a00" : GEMS[mark];
  const ink = (colour) => tint ?? INK[colour];
  if (suit === "p") return circles(number, ink, paper);
  if (suit === "s") return bamboos(number, ink, paper);
  if (suit === "m")
    return [letter("一二三四伍六七八九"[number - 1], 32, 30, ink("black")), letter("萬", 68, 35, ink("red"))];
  if (suit === "f") {
    const [name, colour] = SEASONS[number - 1];
    return [
      petals(30, 18, 4 + number, 7, 5.4 - number / 2, colour),
      disc(30, 18, 3.6, GOLD),
      letter(name, 67, 36, colour),
    ];
  }
  if (number !== 5)
    return letter("東南西北白發中"[number - 1], 57, 48, ink({ 6: "green", 7: "red" }[number] ?? "black"));
  return mark && [disc(30, 39, 13, "#0003"), disc(30, 39, 11.5, GEMS[mark]), disc(26, 35, 3.2, "#fffc")];
}

function drawn(name) {
  const [, number, mark, suit] = name?.match(/^(\d)([a-z]?)([a-z])$/) ?? [];
  const paper = !name ? "#d9962b" : mark === "g" && name !== "5gz" ? GOLD : PAPER;
  return svg(
    "svg.tile",
    { viewBox: "0 0 60 84", role: "img" },
    svg("rect", { y: 6, width: 60, height: 78, rx: 8, fill: "#b9791a" }),
    svg("rect", { x: 0.5, y: 0.5, width: 59, height: 77.5, rx: 8, fill: paper, stroke: "#0004" }),
    name ? face(Number(number), mark, suit, paper) : letter("?", 54, 40, "#0005"),
  );
}

export const UNSEEN = "?";
const drawings = new Map();
/** @type {Record<string, string>} */
const spoken = {};

/** Learns what the tiles are called, for those who cannot see them. @param {TileKey[]} tiles */
export function nameTiles(tiles) {
  for (const { name, text } of tiles) spoken[name] = text ?? name;
}

export const tileName = (/** @type {string} */ name) => spoken[name] ?? name;

/** @param {string | null} name */
export function tile(name) {
  const shown = name === UNSEEN ? null : name;
  if (!drawings.has(shown)) drawings.set(shown, drawn(shown));
  const copy = drawings.get(shown).cloneNode(true);
  copy.setAttribute("aria-label", tileName(name ?? UNSEEN));
  return copy;
}

/** @param {(string | null)[]} names */
export const tileRow = (names, style = "") => h("span.tiles", { class: style }, names.map(tile));

/** The names in tiles as the referee writes them, such as `345r5p?`. @returns {string[]} */
export const tilesIn = (text = "") =>
  [...text.matchAll(/(\d[rgyb]?)(?=[\drgyb]*([mpszf]))|\?/g)].map(([, tile, suit]) =>
    tile ? tile + suit : UNSEEN,
  );

const rank = (name) => "mpszf?".indexOf(name.at(-1)) * 10 + (Number(name[0]) || 0);

export const inOrder = (/** @type {string[]} */ names) => [...names].sort((a, b) => rank(a) - rank(b));

/** `names` less one copy for each of `taken`. @param {string[]} names @param {string[]} taken */
export function minus(names, taken) {
  const left = [...names];
  for (const name of taken) if (left.includes(name)) left.splice(left.indexOf(name), 1);
  return left;
}
