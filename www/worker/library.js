// The converter's worker. It holds the library, whose memory goes when the worker does.

import init, * as library from "../pkg/vida.js";

/**
 * What the library exports for the page, and leaves out of its own types.
 * @typedef {object} Conversions
 * @property {(input: Uint8Array, options: object, seed: string) => Imported} _read
 * @property {(world: Uint8Array, format: string) => {text: string, loss?: string}} _write
 * @property {(session: Uint8Array, exercise: string, steps: string) => string} _transcript
 *
 * @typedef {{packed: Uint8Array, format: string, notes: string[]}} Imported
 */

const exported = /** @type {Record<string, any>} */ (library);

self.onmessage = async ({ data: { name, args, catalogue } }) => {
  try {
    const { memory } = await init();
    exported._translate(catalogue);
    const result = exported[name](...args);
    postMessage({ result, bytes: memory.buffer.byteLength });
  } catch (thrown) {
    postMessage(thrown instanceof Error ? { crash: thrown.message } : { fault: thrown });
  }
};
