// The generated types name these built-ins, which a consumer's tsconfig.json need not list.
/// <reference lib="es2020" />
/// <reference lib="esnext.disposable" />
/// <reference lib="dom" />

export * from "../www/pkg/vida.js";
export { default } from "../www/pkg/vida.js";
