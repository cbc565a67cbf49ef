/** `npm run lint`: formatters, linters and the type checker. */

import { ensurePackages, ensureSite } from "./setup.js";
import { run } from "./shell.js";

ensurePackages();
run("cargo", "fmt", "--check");
run("biome", "ci", "--error-on-warnings");
run("cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings");

// The page's types include those of the built modules.
ensureSite();
const wasm = ["--lib", "--no-default-features", "--target", "wasm32-unknown-unknown"];
run("cargo", "clippy", "--locked", ...wasm, "--", "-D", "warnings");
run("cargo", "clippy", "--locked", ...wasm, "--features", "page", "--", "-D", "warnings");
run("tsc");
