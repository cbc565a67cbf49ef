// The names of a comparison's two sides.

import { t } from "../../i18n.js";
import { orders } from "../orders.js";
import { edgeNames } from "../words.js";

/** @import { Setup } from "../../protocol.js" */

/** @type {((setup: Setup) => string)[]} */
const aspects = [
  ({ order }) => orders()[order].name,
  ({ rule }) => rule,
  ({ edges }) => edgeNames()[edges],
  ({ order, alpha }) => (order === "async" ? t("alpha {alpha}", { alpha }) : ""),
  ({ order, seed }) => (orders()[order].hasChance ? t("seed {seed}", { seed: String(seed) }) : ""),
];

/**
 * Names each side by what sets it apart.
 * @param {Setup} first
 * @param {Setup} second
 */
export function sideNames(first, second) {
  const telling = aspects.filter((aspect) => aspect(first) !== aspect(second));
  const named = telling.length > 0 ? telling : aspects.slice(0, 1);
  return [first, second].map((setup) =>
    named
      .map((aspect) => aspect(setup))
      .filter(Boolean)
      .join(" · "),
  );
}
