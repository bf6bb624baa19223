// The evening's running totals, as a line for each player with the name at its end.

import { grouped } from "./controls.js";
import { svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, EDGE, LINE] = [340, 190, 38, 80, 12, 14];

/** The ranking above the chart has the whole name, beside the same colour. */
const shortened = (name) => ([...name].length > 6 ? `${[...name].slice(0, 5).join("")}…` : name);

function roundStep(span) {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return Math.max(1, ([1, 2, 5].find((each) => each * power >= span / 4) ?? 10) * power);
}

/** `series` holds, for each moment, a figure for each name. */
export function chart(names, series, label) {
  const all = series.flat();
  const step = roundStep(Math.max(...all) - Math.min(...all) || 4);
  const [low, high] = [
    Math.min(Math.floor(Math.min(...all) / step), -1),
    Math.max(Math.ceil(Math.max(...all) / step), 1),
  ];
  const x = (at) => LEFT + ((WIDTH - LEFT - RIGHT) * at) / (series.length - 1);
  const y = (figure) => EDGE + ((HEIGHT - 2 * EDGE) * (high - figure / step)) / (high - low);
  const rule = (level) => [
    svg(level ? "path.rule" : "path.rule.zero", { d: `M${LEFT} ${y(level)}H${WIDTH - RIGHT}` }),
    svg("text.level", { x: LEFT - 6, y: y(level) + 4 }, grouped(level)),
  ];

  // Names that would overlap are pushed apart, downwards and then back up from the bottom edge.
  const ends = names
    .map((name, seat) => ({ name, seat, at: y(series.at(-1)[seat]) }))
    .sort((a, b) => a.at - b.at);
  for (const [rank, end] of ends.entries()) end.at = Math.max(end.at, (ends[rank - 1]?.at ?? -LINE) + LINE);
  for (const [rank, end] of ends.entries())
    end.at = Math.min(end.at, HEIGHT - 6 - LINE * (ends.length - 1 - rank));

  const line = ({ name, seat, at }) =>
    svg(
      `g.seat${seat}`,
      svg("polyline", {
        points: series.map((figures, moment) => `${x(moment)},${y(figures[seat])}`).join(" "),
      }),
      svg("text", { x: WIDTH - RIGHT + 6, y: at + 4 }, shortened(name)),
    );
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    Array.from({ length: high - low + 1 }, (_, at) => rule((low + at) * step || 0)),
    ends.map(line),
  );
}
