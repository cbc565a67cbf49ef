/** What a first visit downloads, for the benchmark and for the test of its budget. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

/**
 * Opens the page and waits for a running board.
 * @param {import("@playwright/test").Page} page One that has not seen the site.
 * @param {string} url
 * @returns {Promise<{files: string[], bytes: number}>} The files, and their sum when each is gzipped.
 */
export async function firstLoad(page, url) {
  // A browser without a window does not ask for the icon.
  const files = new Set(["icon.svg"]);
  page.on("request", (sent) => files.add(sent.url().slice(url.length) || "index.html"));
  await page.goto(url);
  await page.locator("#generation").filter({ hasText: /[1-9]/ }).waitFor();
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(root, "www", file))).length);
  return { files: [...files], bytes: sizes.reduce((sum, size) => sum + size) };
}
