// Generation, population, and the caption under the board.

import { watch } from "../client.js";
import { t } from "../i18n.js";
import { byId, h } from "./dom.js";
import { describeWorld } from "./words.js";

/** @import { State } from "../protocol.js" */

/**
 * Digits are grouped by spacing alone, so that the number is copied and read out whole.
 * @param {HTMLElement} output
 * @param {bigint} count
 */
function showCount(output, count) {
  const groups = String(count).split(/(?=(?:\d{3})+$)/);
  output.replaceChildren(...groups.map((group) => h("span", {}, group)));
  output.classList.toggle("long", groups.length > 3);
  output.classList.toggle("huge", groups.length > 6);
}

/** @param {State} state */
const caption = (state) => [state.name, ...describeWorld(state)].filter(Boolean).join(" · ");

/** @param {State} state */
function stillness({ still, population }) {
  if (!still) return "";
  return population > 0n ? t("Still: no cell changes") : t("Still: no live cells");
}

/** The style sheet keeps the bar hidden until a run has lasted a moment. @param {State} state */
function showProgress({ remaining, total }) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.hidden = remaining === 0n;
  if (remaining) bar.value = Number(total - remaining) / Number(total);
}

export function setUpReadouts() {
  watch(({ remaining }) => remaining, showProgress);
  for (const name of /** @type {const} */ (["generation", "population"])) {
    watch(
      (state) => state[name],
      (state) => showCount(byId(name), state[name]),
    );
  }
  watch(caption, (state) => byId("summary").replaceChildren(caption(state)));
  watch(stillness, (state) => byId("still").replaceChildren(stillness(state)));
}
