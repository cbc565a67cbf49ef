// Commands that change the cells or the set-up.

import { drawSeed, session } from "../lab.js";
import { halt } from "../runner.js";

/** @typedef {Partial<Record<"rule" | "order" | "edges" | "size" | "seed" | "alpha", string>>} Changes */

/** @type {(row: bigint, col: bigint) => void} */
export const beginStroke = (row, col) => session.beginStroke(row, col);

/** @type {(row: bigint, col: bigint) => void} */
export const extendStroke = (row, col) => session.extendStroke(row, col);

/** @type {(changes: Changes, cut: boolean) => void} */
export const configure = (changes, cut) => session.configure(changes, cut);

/** @type {(density: number, seed?: string) => void} */
export const randomize = (density, seed = drawSeed()) => session.randomize(density, seed);

export function reset() {
  halt();
  session.reset();
}

export function clear() {
  halt();
  session.clear();
}
