// Selecting a rectangle of cells, and what can be done to it.

import { call, state } from "../client.js";
import { t } from "../i18n.js";
import { cursorCell, placeCursor, revealCell, steerCursor } from "../input/cursor.js";
import { addShortcut } from "../input/keys.js";
import { preferences } from "../preferences.js";
import { positionOf } from "../ui/classroom/position.js";
import { notify } from "../ui/notices.js";
import { copyOut, paste, readClipboard } from "./clipboard.js";
import { edit, enter, extent, mode, say, styled, tool, turnButtons } from "./mode.js";
import {
  contains,
  cornersOf,
  keptWithin,
  middleOf,
  moved,
  nearestIn,
  spanning,
  TURNS,
  turned,
} from "./rects.js";

/** @import { Cell, Rect } from "../camera.js" */

/** @type {Rect | undefined} */
let selection;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Rect} [rect] */
function select(rect) {
  if (mode !== selecting) return;
  const [first, last] = rect ? cornersOf(rect).map((cell) => nearestIn(extent(), cell)) : [];
  selection = rect && spanning(first, last);
  edit("show", selection);
  for (const button of needSelection) button.setAttribute("aria-disabled", String(!rect));
  say(
    selection
      ? `${t("{rows} by {cols} selected.", selection)} ${positionOf(first)}.`
      : t("Drag to select, or hold Shift with the arrows."),
  );
}

/**
 * Acts on the selection once earlier actions have left it where it belongs.
 * @template Result
 * @param {(rect: Rect) => Promise<Result>} action
 */
async function act(action) {
  const done = queue.then(() => selection && action(selection));
  queue = done.catch(() => {});
  // A promise of its own, so that a refusal which nobody catches is still shown.
  return await done;
}

/** @type {(turn: number, place: (rect: Rect) => Rect) => Promise<unknown>} */
const shift = (turn, place) =>
  act(async (rect) => {
    const to = keptWithin(place(rect), extent());
    if (turn || to.top !== rect.top || to.left !== rect.left) await edit("shift", rect, turn, to);
    select(to);
  });

const erase = () => act((rect) => edit("erase", rect));
const fill = () => act((rect) => edit("fill", rect, preferences.density));
/** @param {boolean} cut */
const copy = (cut) => selection && copyOut(act((rect) => edit("copy", rect, cut)).then(String));

/**
 * Drags the selected cells, which stay where they are until they are dropped.
 * @param {Rect} rect
 * @param {Cell} from
 * @returns {import("../input/tools.js").Drag}
 */
function dragCells(rect, from) {
  let to = rect;
  /** @type {Promise<boolean> | undefined} A refusal is told once, at the drop. */
  let lifted;
  return {
    async move({ row, col }) {
      to = keptWithin(moved(rect, row - from.row, col - from.col), extent());
      lifted ??= edit("lift", rect).then(
        () => true,
        () => false,
      );
      edit("show", to, await lifted);
    },
    async end(completed) {
      if (!lifted) return select();
      await lifted;
      await shift(TURNS.none, () => (completed ? to : rect)).finally(() => select(selection));
    },
  };
}

/** @param {Cell} cell */
function press(cell) {
  if (selection && contains(selection, cell)) return dragCells(selection, cell);
  const anchor = nearestIn(extent(), cell);
  /** @param {Cell} corner */
  const move = (corner) => select(spanning(anchor, corner));
  move(anchor);
  placeCursor(anchor);
  return { move };
}

/** @type {(down: bigint, right: bigint, grows: boolean) => Promise<void>} */
async function steer(down, right, grows) {
  if (grows) {
    // The cursor's corner stays, and the opposite one moves.
    const cursor = cursorCell();
    const [first, last] = selection ? cornersOf(selection) : [cursor, cursor];
    const [top, row] = cursor.row === last.row ? [last.row, first.row] : [first.row, last.row];
    const [left, col] = cursor.col === last.col ? [last.col, first.col] : [first.col, last.col];
    const corner = nearestIn(extent(), { row: row + down, col: col + right });
    placeCursor({ row: top, col: left });
    select(spanning({ row: top, col: left }, corner));
    revealCell(corner);
  } else if (selection) {
    await shift(TURNS.none, (rect) => moved(rect, down, right));
    if (selection) revealCell(middleOf(selection));
  } else {
    await steerCursor(Number(down), Number(right));
  }
}

const needSelection = [
  tool("cut", t("Cut"), () => copy(true)),
  tool("copy", t("Copy"), () => copy(false)),
  tool("delete", t("Delete"), erase),
  tool("fill", t("Fill"), fill),
  ...turnButtons(),
];

/** @type {import("./mode.js").Mode} */
const selecting = {
  name: t("Selection"),
  buttons: [
    tool("all", t("All"), selectAll),
    ...needSelection.slice(0, 2),
    tool("paste", t("Paste"), pasteClipboard),
    ...needSelection.slice(2),
    tool("place", t("Done"), () => enter()),
  ],
  press,
  steer,
  turn: (turn) => shift(turn, (rect) => turned(rect, turn)),
  escape: () => (selection ? select() : enter()),
  end() {
    selection = undefined;
  },
};

/** @param {Rect} [rect] */
export async function startSelecting(rect) {
  await styled;
  if (mode !== selecting) enter(selecting);
  select(rect);
}

export const toggleSelecting = () => (mode === selecting ? enter() : startSelecting());

/** The whole board, or the whole pattern on the plane. */
export async function selectAll() {
  await startSelecting(state?.size ? extent() : await call("bounds"));
}

/**
 * Pastes text, and goes on selecting afterwards if that is what the user was doing.
 * @param {string} text
 */
export const pasteText = (text) => paste(text, mode === selecting ? startSelecting : undefined);

export async function pasteClipboard() {
  const text = await readClipboard();
  if (text) await pasteText(text);
  else notify(t("There is nothing here to paste. Copy a pattern, or press Ctrl+V."));
}

const isSelected = () => Boolean(selection);
addShortcut(["mod+x"], t("Cut"), () => copy(true), isSelected);
addShortcut(["mod+c"], t("Copy"), () => copy(false), isSelected);
// The browser's own paste event does the work.
addShortcut(["mod+v"], t("Paste"), pasteClipboard, () => false);
addShortcut(["delete", "backspace"], t("Delete the selected cells"), erase, isSelected);
addShortcut(["n"], t("Fill the selection at random"), fill, isSelected);
