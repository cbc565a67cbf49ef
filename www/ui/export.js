// Getting text out of the page: the clipboard and downloads.

import { state } from "../client.js";
import { t } from "../i18n.js";
import { ask } from "./ask.js";
import { h } from "./dom.js";

/**
 * Puts text on the clipboard or, where the browser forbids that, shows it to be copied by hand.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = h("textarea", { readonly: "", rows: 4, "aria-label": t("Text to copy") }, text);
    ask(t("Copy this by hand"), box, []);
    box.select();
    return false;
  }
}

/**
 * Saves a file, named after the pattern.
 * @param {Blob} blob
 * @param {string} extension
 */
export function download(blob, extension) {
  const stem = state?.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "vida";
  const href = URL.createObjectURL(blob);
  h("a", { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
