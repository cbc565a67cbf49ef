// Changes the set-up, asking first where that would cut cells or needs a board.

import { call, Refusal } from "../client.js";
import { t } from "../i18n.js";

/** @import { Changes } from "../worker/commands/board.js" */

/**
 * @param {Changes} changes
 * @param {boolean} [cut]
 * @returns {Promise<void>} Settles when the change is made or called off.
 */
export async function configure(changes, cut = false) {
  try {
    await call("configure", changes, cut);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.remedy) throw error;
    const { ask } = await import("./ask.js");
    if (error.remedy === "cut-cells") {
      const loss = t("Some live cells lie outside the new size, and would be lost.");
      if (await ask(t("Cut cells off?"), loss, [["cut", t("Cut them off")]])) {
        await configure(changes, true);
      }
      return;
    }
    if (changes.edges === "infinite" || changes.size) throw error;
    const { rows, cols } = await call("surroundings");
    const offer = t("Use {rows} by {cols}", { rows, cols });
    if (await ask(t("Put the pattern on a board?"), error.message, [["board", offer]])) {
      await configure({ edges: "dead", ...changes, size: `${rows}x${cols}` });
    }
  }
}
