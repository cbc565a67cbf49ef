// Placing a pattern: a preview follows the pointer or the arrows, until a click, tap or Enter.

import { Refusal } from "../client.js";
import { t } from "../i18n.js";
import { revealCell } from "../input/cursor.js";
import { addShortcut } from "../input/keys.js";
import { hoverListeners } from "../input/tools.js";
import { positionOf } from "../ui/classroom/position.js";
import { clearNotices } from "../ui/notices.js";
import { camera } from "../view.js";
import { edit, enter, extent, mode, say, styled, tool, turnButtons } from "./mode.js";
import { cornersOf, keptWithin, middleOf, moved, turned } from "./rects.js";

/**
 * @import { Cell, Rect } from "../camera.js"
 *
 * @typedef {object} Options
 * @property {0 | 1} [parity] Whether the first live column must land on an even or an odd one.
 * @property {string} [remark] Said along with the pattern's size.
 * @property {() => unknown} [open] Opens the pattern as a board instead.
 * @property {(placed?: Rect) => void} [after] Follows the stamp, or Cancel.
 */

/** @type {(() => unknown) | undefined} */
let stampNow;
addShortcut(
  ["enter"],
  t("Place the pattern"),
  () => stampNow?.(),
  () => Boolean(stampNow),
);

/**
 * Shows a pattern for placing. It settles once the preview is up, or rejects with the cause.
 * @param {string} text In any format.
 * @param {Pick<Options, "parity">} [options]
 * @returns {Promise<void>}
 */
export async function placePattern(text, options = {}) {
  await preview(await hold(text), options);
}

/**
 * Has the session hold a pattern, in the place of any that is on show.
 * @param {string} text
 */
export function hold(text) {
  stopPlacing();
  return edit("hold", text);
}

export function stopPlacing() {
  if (stampNow) enter();
}

/**
 * The nearest place on the board whose first column has this parity.
 * @param {Rect} wanted
 * @param {number | undefined} parity
 */
function settled(wanted, parity) {
  const rect = keptWithin(wanted, extent());
  if (parity === undefined || Number(rect.left & 1n) === parity) return rect;
  return moved(rect, 0n, rect.left > extent().left ? -1n : 1n);
}

/**
 * Shows the cells that the session holds.
 * @param {Rect} held
 * @param {Options} options
 */
export async function preview({ rows, cols }, { parity, remark = "", open, after }) {
  const room = extent();
  if ((rows > room.rows || cols > room.cols) && (cols > room.rows || rows > room.cols)) {
    const size = { rows, cols };
    throw new Refusal({
      message: t("a pattern of {rows} by {cols} does not fit on this board", size),
    });
  }
  await styled;
  let rect = { top: 0n, left: 0n, rows, cols };

  /** @param {Rect} wanted */
  function show(wanted) {
    rect = settled(wanted, parity);
    edit("show", rect, true);
  }

  /** @param {Cell | undefined} cell */
  function centre(cell) {
    if (cell) show({ ...rect, top: cell.row - rect.rows / 2n, left: cell.col - rect.cols / 2n });
  }

  function describe() {
    const advice = t("Click, tap or press Enter to place {rows} by {cols} cells.", rect);
    const columns = [t("It keeps to even columns."), t("It keeps to odd columns.")];
    say([advice, parity === undefined ? "" : columns[parity], remark].join(" ").trim());
  }

  /** @param {Rect} [placed] */
  function finish(placed) {
    if (mode !== placing) return;
    enter();
    after?.(placed);
  }

  let stamping = false;
  async function stamp() {
    if (stamping) return;
    stamping = true;
    const placed = rect;
    await edit("stamp", placed).finally(() => {
      stamping = false;
    });
    finish(placed);
  }

  const place = tool("place", t("Place"), stamp);
  place.classList.add("primary");
  const anyColumn = tool("columns", t("Any column"), () => {
    parity = undefined;
    place.focus();
    anyColumn.remove();
    describe();
  });

  /** @type {import("./mode.js").Mode} */
  const placing = {
    name: t("Placing"),
    buttons: [
      place,
      ...turnButtons(),
      ...(parity === undefined ? [] : [anyColumn]),
      ...(open ? [tool("open", t("Open instead"), () => [enter(), open()])] : []),
      tool("close", t("Cancel"), () => finish()),
    ],
    press(cell) {
      centre(cell);
      return { move: centre, end: (completed) => completed && stamp() };
    },
    steer(down, right) {
      const keepsParity = parity === undefined || right % 2n === 0n;
      show(moved(rect, down, keepsParity ? right : 2n * right));
      revealCell(middleOf(rect));
      say(positionOf(cornersOf(rect)[0]));
    },
    turn(turn) {
      edit("turnHeld", turn);
      show(turned(rect, turn));
      describe();
    },
    escape: finish,
    end() {
      hoverListeners.delete(centre);
      stampNow = undefined;
    },
  };
  clearNotices();
  enter(placing);
  stampNow = stamp;
  hoverListeners.add(centre);
  centre(camera);
  describe();
}
