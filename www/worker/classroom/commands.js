// The commands of side by side, the sweep, the inspector and the cell cursor.

import { currentState, session } from "../lab.js";
import { halt } from "../runner.js";
import { shown } from "./overlays.js";
import { stopsOf } from "./sweep.js";

/** @import { Cell } from "../../camera.js" */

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
 * What the library needs to inspect a cell, for each side; nothing where it is off the board.
 * @param {Cell} cell
 */
export function packsAround({ row, col }) {
  return (currentState().second ? [false, true] : [false]).map((second) => {
    const pack = session.packAround(second, row, col);
    return pack && new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (pack)]);
  });
}

/**
 * Whether a cell is alive, on each side.
 * @param {Cell} cell
 */
export function values({ row, col }) {
  const first = session.shade(row, col, 1, 1, 0)[0] > 0;
  if (!currentState().second) return [first];
  return [first, session.shadeCompared(false, row, col, 1, 1, 0)[0] > 0];
}

/** The sweep's current cell, if the board can be swept. */
export function sweepState() {
  const round = session.round();
  if (!round) return undefined;
  const stops = stopsOf(round.path);
  const [{ turn, canGoBack }, cell] = [round, stops[round.turn]];
  return { turn, turns: stops.length, canGoBack, cell, packs: packsAround(cell) };
}

export const longestSweptSide = () => session.longestSweptSide();

/** @param {number} cells */
export function sweepBy(cells) {
  halt();
  session.sweepBy(cells);
}

/** @param {number} turn */
export const sweepTo = (turn) => sweepBy(turn - (session.round()?.turn ?? 0));
