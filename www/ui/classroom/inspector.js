// The Inspect panel: one cell's neighbours, and what happens to it next.

import { state, watch } from "../../client.js";
import { t } from "../../i18n.js";
import { cursorCell, followCursor, placeCursor, toggleCursorCell } from "../../input/cursor.js";
import { hoverListeners, takeTool } from "../../input/tools.js";
import { watchPreferences } from "../../preferences.js";
import { button, h } from "../dom.js";
import { hint, stack } from "../form.js";
import { inspect, paced, styled, whileShown } from "./client.js";
import { neighbourhood } from "./neighbourhood.js";
import { baseChoice, positionOf } from "./position.js";
import { sideNames } from "./sides.js";

/** @import { Cell } from "../../camera.js" */

/** @param {Cell} cell */
function exists({ row, col }) {
  if (!state?.size || state.second?.setup.edges === "infinite") return true;
  return row >= 0 && col >= 0 && row < state.size[0] && col < state.size[1];
}

/** Has the cursor follow the pointer, and return to the cell last pressed when that leaves. */
function followPointer() {
  /** @type {Cell | undefined} */
  let pressed;
  /** @param {Cell | undefined} cell */
  function hover(cell) {
    const shown = cell && exists(cell) ? cell : pressed;
    if (shown && exists(shown)) placeCursor(shown);
  }
  /** @param {Cell} cell */
  function move(cell) {
    if (exists(cell)) pressed = cell;
    hover(cell);
  }
  hoverListeners.add(hover);
  takeTool({
    press(cell) {
      move(cell);
      return { move };
    },
  });
  return () => {
    hoverListeners.delete(hover);
    takeTool();
  };
}

export async function build() {
  await styled;
  const position = h("h3", { class: "position" }, "…");
  const findings = stack();
  const content = stack(
    h("div", { class: "heading" }, position, button(t("Toggle"), toggleCursorCell)),
    findings,
    hint(t("Point at a cell, tap it, or move to it with the arrow keys.")),
    baseChoice(),
  );

  const refresh = paced(async () => {
    if (!content.isConnected) return;
    const cell = cursorCell();
    const sides = await inspect(cell);
    const names = state?.second ? sideNames(state.setup, state.second.setup) : [];
    const orders = [state?.setup.order, state?.second?.setup.order];
    position.textContent = positionOf(cell);
    findings.replaceChildren(
      ...sides.map((side, at) =>
        h(
          "div",
          { class: "finding", "data-side-order": orders[at] ?? "" },
          names[at] ? h("h4", {}, names[at]) : "",
          side ? neighbourhood(side) : hint(t("This cell is off the board.")),
        ),
      ),
    );
  });

  watchPreferences(refresh);
  watch(({ revision }) => revision, refresh);
  whileShown(content, () => {
    const letGo = followPointer();
    followCursor(refresh);
    return () => {
      letGo();
      followCursor();
    };
  });
  return content;
}
