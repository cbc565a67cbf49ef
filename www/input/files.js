// Boards that arrive by drop or paste, anywhere on the page.

import { onDemand, t } from "../i18n.js";
import { complain } from "../ui/notices.js";
import { takesTyping } from "./keys.js";

/**
 * Files or text. A part of the page with its own use for them calls `preventDefault` first.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
async function receive(event, data) {
  if (!data || event.defaultPrevented) return;
  const files = [...data.files];
  const text = data.getData("text/plain");
  // Cells copied from a spreadsheet come with a picture of themselves.
  const file = text && files[0]?.type.startsWith("image/") ? undefined : files[0];
  if (!file && (!text || takesTyping(event.target))) return;
  event.preventDefault();
  if (files.length > 1) return complain(t("Open one file at a time."));
  if (!file && event.type === "paste") {
    return (await onDemand(() => import("../edit/select.js"))).pasteText(text);
  }
  const { openBoard } = await onDemand(() => import("../ui/open.js"));
  await openBoard(file ?? text);
}

export function setUpFileInput() {
  const mark = (/** @type {boolean} */ over) => document.body.classList.toggle("dropping", over);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    mark(!event.defaultPrevented);
    event.preventDefault();
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    receive(event, event.dataTransfer);
  });
}
