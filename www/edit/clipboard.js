// The system clipboard, which holds RLE, and the last copy for browsers that keep it from the page.

import { call, state } from "../client.js";
import { t } from "../i18n.js";
import { notify } from "../ui/notices.js";
import { openBoard } from "../ui/open.js";
import { hold, preview, stopPlacing } from "./place.js";

/** @import { Options } from "./place.js" */

let lastCopy = "";
/** @type {Promise<unknown> | undefined} A copy on its way to the clipboard. */
let copying;

/** @param {Promise<string>} text */
async function write(text) {
  // Safari allows only a write that begins during the key press, before the text is ready.
  const early = async () => {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  };
  const written = early()
    .catch(async () => navigator.clipboard.writeText(await text))
    .then(
      () => t("Copied as RLE."),
      () => t("Copied for the Paste button only: the browser keeps the clipboard closed."),
    );
  lastCopy = await text;
  notify(await written);
}

/** @param {Promise<string>} text */
export function copyOut(text) {
  copying = write(text).finally(() => {
    copying = undefined;
  });
  return copying;
}

/**
 * Previews a pattern, or opens a whole board.
 * @param {string} text
 * @param {Options["after"]} [after]
 */
export async function paste(text, after) {
  const isOwn = copying ? await copying.then(() => true) : text.replaceAll("\r", "") === lastCopy;
  if (isOwn) {
    const held = await hold(lastCopy);
    const parity = state?.setup.order === "zigzag" ? (held.left ? 1 : 0) : undefined;
    return preview(held, { parity, after, open: () => openBoard(lastCopy) });
  }
  stopPlacing();
  if (!after && (await call("showsWelcome"))) return openBoard(text);
  await openBoard(text, {}, (held, rule, notes) => {
    const other =
      rule === state?.setup.rule ? [] : [t("It was made for the rule {rule}.", { rule })];
    return preview(held, {
      remark: [...other, ...notes].join(" "),
      after,
      open: () => openBoard(text),
    });
  });
}

/** The text that a Paste button should paste. */
export async function readClipboard() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  return text || lastCopy;
}
