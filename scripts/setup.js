/** Installs and builds whatever is missing or out of date, and nothing else. */

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFirstParts } from "./catalogues.js";
import { writeRelease } from "./release.js";
import { findProgram, root, run, toolsFolder } from "./shell.js";

const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * Does `work` unless `stamp` shows that it was last done on the same `inputs`.
 * @param {string} stamp A file that disappears with the results.
 * @param {string[]} inputs Files and folders.
 * @param {string} variant
 * @param {() => void} work
 */
function whenStale(stamp, inputs, variant, work) {
  const hash = createHash("sha256").update(variant);
  const add = (/** @type {string} */ path) => {
    if (statSync(path).isFile()) hash.update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const input of inputs) add(join(root, input));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  rmSync(path, { force: true });
  work();
  writeFileSync(path, digest);
}

export function ensurePackages() {
  whenStale("node_modules/.stamp", ["package-lock.json"], "", () =>
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"),
  );
}

function ensureWasmTools() {
  const query = ["--print", "target-libdir", "--target", WASM_TARGET];
  const library = spawnSync("rustc", query, { cwd: root, encoding: "utf8" }).stdout?.trim();
  if (!library || !existsSync(library)) run("rustup", "target", "add", WASM_TARGET);
  if (!findProgram("wasm-pack")) {
    console.log("Installing wasm-pack into .tools. This takes a few minutes, once.");
    run("cargo", "install", "wasm-pack", "--locked", "--root", toolsFolder);
  }
}

/**
 * @param {string} folder
 * @param {string[]} features Cargo's flags.
 * @param {boolean} dev
 */
function ensureModule(folder, features, dev) {
  const inputs = ["src", "Cargo.toml", "Cargo.lock", ".cargo"];
  whenStale(`${folder}/.stamp`, inputs, dev ? "dev" : "release", () => {
    // wasm-pack finds wasm-opt among the npm packages.
    ensurePackages();
    ensureWasmTools();
    const flags = ["--target", "web", "--out-dir", folder, "--no-pack"];
    if (dev) flags.push("--no-opt");
    run("wasm-pack", "build", ...flags, "--no-default-features", ...features);
    // With this file, `npm pack` would leave the module out.
    rmSync(join(root, folder, ".gitignore"), { force: true });
    // The types have the same comments, and no browser downloads those.
    const glue = join(root, folder, "vida.js");
    writeFileSync(glue, readFileSync(glue, "utf8").replace(/^ *(\/\*\*[\s\S]*?\*\/\n)?/gm, ""));
    // The types list every raw export, even those that are there for the page alone.
    for (const name of ["vida.d.ts", "vida_bg.wasm.d.ts"]) {
      const path = join(root, folder, name);
      const types = readFileSync(path, "utf8");
      writeFileSync(path, types.replace(/^ *(readonly|export const) _[a-z].*\n/gm, ""));
    }
  });
}

/**
 * Leaves the library in www/pkg.
 * @param {{ dev?: boolean }} [options] `dev` skips the slow last pass of optimisation.
 */
export const ensureLibrary = ({ dev = false } = {}) => ensureModule("www/pkg", [], dev);

/**
 * Completes www/: the page's own module in www/core, the library, and the list of files.
 * @param {{ dev?: boolean }} [options]
 */
export function ensureSite({ dev = false } = {}) {
  // The first load has a budget. "z" would be smaller still, but it stops inlining the kernel, so
  // it is only for the two crates that see nothing but links.
  const small = [
    '--config=profile.release.opt-level="s"',
    '--config=profile.release.package.miniz_oxide.opt-level="z"',
    '--config=profile.release.package.base64.opt-level="z"',
  ];
  ensureModule("www/core", ["--features", "page", ...small], dev);
  writeFirstParts();
  ensureLibrary({ dev });
  writeRelease(join(root, "www"));
}

/** @returns {string | undefined} The Chrome or Chromium of this machine, if it has one. */
export function findBrowser() {
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ];
  return (
    process.env.VIDA_BROWSER ??
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    usualPlaces.find((path) => existsSync(path))
  );
}

export function ensureBrowser() {
  if (findBrowser()) return;
  console.log("No Chrome or Chromium was found (VIDA_BROWSER can name one): fetching Chromium.");
  run("playwright", "install", "chromium");
}
