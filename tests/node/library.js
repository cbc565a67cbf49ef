import { readFileSync } from "node:fs";
import init from "../../www/pkg/vida.js";

export { World } from "../../www/pkg/vida.js";

const wasm = readFileSync(new URL("../../www/pkg/vida_bg.wasm", import.meta.url));
export const { memory } = await init({ module_or_path: wasm });
