// The commands for selecting and placing.

import { convert } from "../converter.js";
import { drawSeed, session } from "../lab.js";
import { shown } from "./overlay.js";

/** @import { Rect } from "../../camera.js" */

/** @param {Rect} rect */
const numbers = ({ top, left, rows, cols }) => BigInt64Array.of(top, left, rows, cols);

/** @type {(rect?: Rect, withHeld?: boolean) => void} */
export function show(rect, withHeld = false) {
  Object.assign(shown, { rect, withHeld });
}

/** @param {Rect} rect */
export const erase = (rect) => session.erase(numbers(rect));

/** @type {(rect: Rect, density: number) => void} */
export const fill = (rect, density) => session.fill(numbers(rect), density, drawSeed());

/** @type {(rect: Rect, turn: number, to: Rect) => void} */
export const shift = (rect, turn, to) => session.shift(numbers(rect), turn, to.top, to.left);

/** @param {Rect} rect */
export const lift = (rect) => session.lift(numbers(rect));

/**
 * The live cells as RLE.
 * @param {Rect} rect
 * @param {boolean} cut
 */
export async function copy(rect, cut) {
  const { text } = await convert("_write", session.copy(numbers(rect)), "rle");
  if (cut) erase(rect);
  return text;
}

/**
 * Holds a pattern in any format, and returns where its live cells lay.
 * @param {string} text
 */
export async function hold(text) {
  const { packed } = await convert("_read", new TextEncoder().encode(text), {}, drawSeed());
  return session.hold(packed);
}

/** @param {number} turn */
export const turnHeld = (turn) => session.turnHeld(turn);

/** @param {Rect} rect */
export const stamp = ({ top, left }) => session.stamp(top, left);
