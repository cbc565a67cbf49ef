// The first wrong board beside the right one, with the differences marked.

import { clamp } from "../../camera.js";
import { t } from "../../i18n.js";
import { h } from "../dom.js";
import { hint } from "../form.js";

/** A larger board is cut to this many rows and columns around the wrong cell. */
const LONGEST_SIDE = 14;

/**
 * The positions shown along one side.
 * @param {number} length
 * @param {number} middle
 */
function span(length, middle) {
  const count = Math.min(length, LONGEST_SIDE);
  const first = clamp(middle - Math.floor(count / 2), 0, length - count);
  return Array.from({ length: count }, (_, at) => first + at);
}

/**
 * @param {import("../../pkg/vida.js").Difference} difference
 * @param {[number, number]} cell The first wrong one.
 */
export function boards({ before, expected, actual, count }, [wrongRow, wrongCol]) {
  const [rows, cols] = [span(expected.length, wrongRow), span(expected[0].length, wrongCol)];

  /** @type {(title: string, board: string[]) => HTMLElement} */
  function figure(title, board) {
    const squares = rows.flatMap((row) =>
      cols.map((col) => {
        const square = h("span");
        square.classList.toggle("alive", board[row][col] === "1");
        square.classList.toggle(
          "differs",
          board !== before && expected[row][col] !== actual[row][col],
        );
        square.classList.toggle("first", row === wrongRow && col === wrongCol);
        return square;
      }),
    );
    const digits = rows.map((row) => cols.map((col) => board[row][col]).join(" ")).join("; ");
    const picture = h("div", { class: "mini", role: "img", "aria-label": digits }, ...squares);
    picture.style.setProperty("--cols", String(cols.length));
    return h("figure", {}, h("figcaption", {}, title), picture);
  }

  const key =
    count === 1
      ? t("A cross marks the wrong cell.")
      : t("Crosses mark the {count} wrong cells, and a frame the first.", { count });
  const isCut = rows.length < expected.length || cols.length < expected[0].length;
  const part = t("Rows {top} to {bottom} and columns {left} to {right} are shown.", {
    top: rows[0],
    bottom: rows[rows.length - 1],
    left: cols[0],
    right: cols[cols.length - 1],
  });
  const figures = h("div", { class: "figures" });
  figures.append(
    figure(t("The board before"), before),
    figure(t("Expected"), expected),
    figure(t("Printed"), actual),
  );
  return [figures, hint(isCut ? `${key} ${part}` : key)];
}
