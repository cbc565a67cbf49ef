/** The library in Node, whose `fetch` cannot read the wasm file from disk. */

import { readFile } from "node:fs/promises";
import load from "../www/pkg/vida.js";

export * from "../www/pkg/vida.js";

const WASM = new URL("../www/pkg/vida_bg.wasm", import.meta.url);

/** @type {typeof load} */
export default async function init(source) {
  return load(source ?? { module_or_path: await readFile(WASM) });
}
