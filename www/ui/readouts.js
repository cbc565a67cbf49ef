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
}

/** @param {State} state */
const caption = (state) => [state.name, ...describeWorld(state)].filter(Boolean).join(" · ");

/** @param {State} state */
function stillness({ still, population }) {
  if (!still) return "";
  return population > 0n ? t("Still: no cell changes") : t("Still: no live cells");
}

export function setUpReadouts() {
  for (const name of /** @type {const} */ (["generation", "population"])) {
    watch(
      (state) => state[name],
      (state) => showCount(byId(name), state[name]),
    );
  }
  watch(caption, (state) => byId("summary").replaceChildren(caption(state)));
  watch(stillness, (state) => byId("still").replaceChildren(stillness(state)));
}
