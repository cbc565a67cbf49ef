// The population graph, with its figures in words and in a table.

import { t } from "../../i18n.js";
import { h } from "../dom.js";
import { hint } from "../form.js";

/** @typedef {import("../../worker/trace.js").Point} Point */

/** The side of the drawing, which the style sheet stretches. */
const SIDE = 1000;
const TABLE_ROWS = 20;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
  return element;
}

/** @param {bigint} count */
function short(count) {
  const notation = count < 10n ** 15n ? "compact" : "scientific";
  const options = /** @type {const} */ ({ notation, maximumSignificantDigits: 3 });
  return count < 1e6 ? String(count) : count.toLocaleString(document.documentElement.lang, options);
}

export function graph() {
  const [area, line, dot] = ["area", "line", "dot"].map((name) => shape("path", { class: name }));
  const plot = shape("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" });
  plot.append(shape("path", { class: "rules", d: `M0 0H${SIDE}M0 ${SIDE / 2}H${SIDE}` }));
  plot.append(area, line, dot);
  const [top, start, reading, end] = Array.from({ length: 4 }, () => h("span"));
  const picture = h(
    "div",
    { class: "graph", "aria-hidden": "true" },
    h("div", {}, top, reading),
    plot,
    h("div", {}, start, end),
  );
  const summary = hint("");
  const body = h("tbody");
  const heads = [t("Generation"), t("Population")].map((name) => h("th", { scope: "col" }, name));
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body);
  const numbers = h(
    "details",
    { class: "figures" },
    h("summary", {}, t("The latest figures")),
    table,
  );

  /** @type {Point[]} */
  let shown = [];
  /** @type {number | undefined} Where the pointer is, across the drawing. */
  let pointer;

  function draw() {
    const [first, last] = [shown[0], shown.at(-1)];
    if (!last) return;
    const { low } = shown.reduce((least, point) => (point.low < least.low ? point : least));
    const { high } = shown.reduce((most, point) => (point.high > most.high ? point : most));
    const span = Number(last.generation - first.generation) || 1;
    const x = (/** @type {Point} */ point) =>
      (Number(point.generation - first.generation) / span) * SIDE;
    const at = (/** @type {Point} */ point, count = point.population) =>
      `${x(point).toFixed(1)} ${Math.round(SIDE - (Number(count) / (Number(high) || 1)) * SIDE)}`;
    // A merged stretch is drawn from its lowest to its highest, so that no peak is lost.
    const corners = shown.flatMap((point) =>
      point.low === point.high
        ? at(point)
        : [at(point, point.low), at(point, point.high), at(point)],
    );
    line.setAttribute("d", `M${corners.join(" ")}`);
    area.setAttribute("d", `M0 ${SIDE} ${shown.map((point) => at(point)).join(" ")}V${SIDE}`);
    const away = (/** @type {Point} */ point) => Math.abs(x(point) - (pointer ?? SIDE));
    const near = shown.reduce((best, point) => (away(point) <= away(best) ? point : best));
    dot.setAttribute("d", `M${at(near)}h0`);

    top.textContent = short(high);
    start.textContent = short(first.generation);
    end.textContent = short(last.generation);
    reading.textContent = t("{population} at generation {generation}", {
      population: short(near.population),
      generation: short(near.generation),
    });
    summary.textContent =
      first === last
        ? t("Play or step, and the graph grows from here.")
        : t(
            "Generations {first} to {last}: from {start} live cells to {end}. Fewest seen {low}, most {high}.",
            {
              first: first.generation,
              last: last.generation,
              start: first.population,
              end: last.population,
              low,
              high,
            },
          );
    const row = (/** @type {Point} */ { generation, population }) =>
      h("tr", {}, h("td", {}, String(generation)), h("td", {}, String(population)));
    if (numbers.open) body.replaceChildren(...shown.slice(-TABLE_ROWS).reverse().map(row));
  }

  picture.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    pointer = ((clientX - left) / width) * SIDE;
    draw();
  });
  picture.addEventListener("pointerleave", () => {
    pointer = undefined;
    draw();
  });
  numbers.addEventListener("toggle", draw);

  /** @param {Point[]} points */
  function show(points) {
    shown = points;
    draw();
  }
  return { picture, summary, numbers, show };
}
