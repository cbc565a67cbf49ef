// The Patterns panel: search the library, and open an entry or stamp it.

import { t } from "../i18n.js";
import { behaviour, cellsOf, opening, shelves } from "../patterns/index.js";
import init, { World } from "../pkg/vida.js";
import { button, h } from "./dom.js";
import { field, hint, section, stack, textInput } from "./form.js";
import { openBoard } from "./open.js";
import { loadStyle } from "./style.js";

/** @import { Entry } from "../patterns/index.js" */

/** In the canvas's own pixels, twice those of its box. */
const THUMBNAIL_SIDE = 144;
const LARGEST_CELL = 20;

/** @param {Entry} entry */
function thumbnail(entry) {
  const world = World.read(cellsOf(entry));
  const rows = world
    .write("csv")
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  world.free();
  const fitting = Math.floor((THUMBNAIL_SIDE - 16) / Math.max(rows.length, rows[0].length));
  const cell = Math.min(LARGEST_CELL, fitting);
  const [top, left] = [rows, rows[0]].map(({ length }) => (THUMBNAIL_SIDE - length * cell) >> 1);
  const drawn = cell > 8 ? cell - 2 : cell;
  const canvas = h("canvas", {
    width: THUMBNAIL_SIDE,
    height: THUMBNAIL_SIDE,
    "aria-hidden": "true",
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = entry.parity === undefined ? "#4fdcc0" : "#ffb454";
  for (const [row, cells] of rows.entries()) {
    for (const [col, value] of cells.entries()) {
      if (value === "1") context.fillRect(left + col * cell, top + row * cell, drawn, drawn);
    }
  }
  return canvas;
}

/** @param {Entry} entry */
async function stamp(entry) {
  const { placePattern } = await import("../edit/place.js");
  await placePattern(cellsOf(entry), { parity: entry.parity });
}

/** @param {Entry} entry */
function card(entry) {
  const { name, note, credit = "", parity } = entry;
  const column = [t("Starts in an even column"), t("Starts in an odd column")][parity ?? -1];
  const facts = [behaviour(entry), column, credit].filter(Boolean).join(" · ");
  /** @type {(label: string, spoken: string, run: () => unknown) => HTMLElement} */
  const action = (label, spoken, run) =>
    button(label, run, { class: "outlined", "aria-label": spoken });
  return h(
    "div",
    { class: "pattern" },
    thumbnail(entry),
    h("div", {}, h("h4", {}, name), hint(note), hint(facts)),
    h(
      "div",
      { class: "row even" },
      action(t("Open"), t("Open {name}", { name }), () => openBoard(...opening(entry))),
      action(t("Stamp"), t("Stamp {name}", { name }), () => stamp(entry)),
    ),
  );
}

/**
 * Text as the search compares it: letters and digits alone, with no case or accents.
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s/]/gu, "");

export async function build() {
  await Promise.all([init(), loadStyle("style/patterns.css")]);
  const groups = shelves().map(({ title, entries }) => {
    const cards = entries.map(card);
    return { title, cards, element: section(h("h3", {}, title), ...cards) };
  });
  const search = textInput({ type: "search", placeholder: t("glider, period 3, Gosper…") });
  const count = h("p", { class: "hint", role: "status" });
  search.addEventListener("input", () => {
    const words = plain(search.value).split(/\s+/);
    let found = 0;
    for (const { title, cards, element } of groups) {
      for (const shown of cards) {
        const lines = [...shown.querySelectorAll("h4, p")].map((line) => line.textContent);
        const text = plain([title, ...lines].join(" "));
        // "3" finds period 3, but not period 30.
        const has = (/** @type {string} */ word) =>
          /^\d+$/.test(word) ? text.split(/\s+/).includes(word) : text.includes(word);
        shown.hidden = !words.every(has);
        if (!shown.hidden) found++;
      }
      element.hidden = cards.every(({ hidden }) => hidden);
    }
    count.textContent = search.value ? t("Patterns found: {found}", { found }) : "";
  });
  return stack(field(t("Search"), search), count, ...groups.map(({ element }) => element));
}
