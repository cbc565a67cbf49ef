// The converter's worker. It holds the library, whose memory goes when the worker does.

import init, * as library from "../pkg/vida.js";

/**
 * What the library exports for the page, and leaves out of its own types.
 * @typedef {object} Conversions
 * @property {(input: Uint8Array, options: object, seed: string) => Imported} _read
 * @property {(world: Uint8Array, format: string) => {text: string, loss?: string}} _write
 * @property {(session: Uint8Array, exercise: string, steps: string) => string} _transcript
 * @property {(world: Blob, row: bigint, col: bigint) => import("../protocol.js").Inspection} _inspect
 * @property {(output: Blob, exercise: library.CheckExercise) => library.CheckReport} check
 * @property {(exercise: library.CheckExercise, feed?: library.Feed) => library.TestBoard} testBoard
 *
 * @typedef {{packed: Uint8Array, format: string, patternRule?: string, notes: string[]}} Imported
 */

const exported = /** @type {Record<string, any>} */ (library);

/** One byte past the limit is enough for the library to refuse a file. */
const MOST_BYTES_READ = 256 * 2 ** 20 + 1;

/** @param {unknown} arg A blob is passed on as its bytes. */
const read = (arg) => (arg instanceof Blob ? arg.slice(0, MOST_BYTES_READ).arrayBuffer() : arg);

/**
 * Calls one of the library's public functions, which throw a refusal as a plain `Error`.
 * @param {string} name
 * @param {unknown[]} args
 * @param {Map<string, string>} catalogue
 */
function callPublic(name, args, catalogue) {
  try {
    return exported[name](...args, (/** @type {string} */ english) => catalogue.get(english));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) throw error;
    throw { message: error.message };
  }
}

self.onmessage = async ({ data: { name, args, catalogue } }) => {
  try {
    const { memory } = await init();
    exported._translate(catalogue);
    const values = await Promise.all(args.map(read));
    const isPublic = !name.startsWith("_");
    const result = isPublic ? callPublic(name, values, catalogue) : exported[name](...values);
    postMessage({ result, bytes: memory.buffer.byteLength });
  } catch (thrown) {
    postMessage(thrown instanceof Error ? { crash: thrown.message } : { fault: thrown });
  }
};
