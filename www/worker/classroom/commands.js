// The commands of side by side, the sweep, the inspector and the cell cursor.

import { currentState, session } from "../lab.js";
import { halt } from "../runner.js";
import { shown } from "./overlays.js";

/** @import { Inspection } from "../../protocol.js" */

/** @param {import("../commands/board.js").Changes} changes */
export const compare = (changes) => session.compare(changes);

export const stopComparing = () => session.stopComparing();

/** @param {OffscreenCanvas} canvas */
export function attachSecond(canvas) {
  shown.secondCanvas = canvas;
}

/** @param {Partial<typeof shown>} changes */
export function show(changes) {
  Object.assign(shown, changes);
}

/**
 * A cell on each side that there is; `null` where it is off the board.
 * @param {import("../../camera.js").Cell} cell
 * @returns {(Inspection | null)[]}
 */
export function inspect({ row, col }) {
  const sides = currentState().second ? [false, true] : [false];
  return sides.map((second) => session.inspect(second, row, col));
}

/** The sweep's current cell, if the board can be swept. */
export function sweepState() {
  const round = session.round();
  if (!round) return undefined;
  const { path, turn, canGoBack } = round;
  const cell = { row: BigInt(path[3 * turn]), col: BigInt(path[3 * turn + 1]) };
  /** @type {Inspection} */
  const inspection = session.inspect(false, cell.row, cell.col);
  return { turn, turns: path.length / 3, canGoBack, cell, inspection };
}

export const longestSweptSide = () => session.longestSweptSide();

/** @param {number} cells */
export function sweepBy(cells) {
  halt();
  session.sweepBy(cells);
}

/** @param {number} turn */
export const sweepTo = (turn) => sweepBy(turn - (session.round()?.turn ?? 0));
