// One message at a time, over the foot of the board.

import { t } from "../i18n.js";
import { button, byId, h, icon } from "./dom.js";

/** @typedef {{label: string, run: () => unknown}} Action */

const SHOWN_MS = 4000;
const MS_A_LETTER = 50;
let timer = 0;

export function clearNotices() {
  clearTimeout(timer);
  byId("news").replaceChildren();
  byId("alerts").replaceChildren();
}

/**
 * @param {string} region
 * @param {string} text
 * @param {Action[]} actions
 */
function show(region, text, actions) {
  clearNotices();
  const offers = actions.map(({ label, run }) => button(label, () => [clearNotices(), run()], {}));
  const dismiss = button(icon("close"), clearNotices, { "aria-label": t("Dismiss") });
  byId(region).append(h("div", { class: "notice" }, h("p", {}, text), ...offers, dismiss));
}

/**
 * Tells the user something. It goes by itself, unless it offers an action.
 * @param {string} text
 * @param {Action[]} actions
 */
export function notify(text, ...actions) {
  show("news", text, actions);
  if (actions.length === 0) {
    timer = window.setTimeout(clearNotices, SHOWN_MS + text.length * MS_A_LETTER);
  }
}

/**
 * The words of anything thrown.
 * @param {unknown} error
 */
export const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Shows what went wrong, until it is dismissed or replaced.
 * @param {unknown} error
 * @param {Action[]} actions
 */
export function complain(error, ...actions) {
  show("alerts", wordsOf(error), actions);
}
