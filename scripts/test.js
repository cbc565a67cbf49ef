/** `npm test`: sets up what is missing, then tests the crate, the wasm library and the page. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowser, ensurePackages, ensureSite } from "./setup.js";
import { root, run } from "./shell.js";

ensurePackages();
ensureSite();
run("cargo", "test", "--locked");

const nodeTests = readdirSync(join(root, "tests/node")).filter((name) => name.endsWith(".test.js"));
run(process.execPath, "--test", ...nodeTests.map((name) => join("tests/node", name)));

ensureBrowser();
run("playwright", "test");
