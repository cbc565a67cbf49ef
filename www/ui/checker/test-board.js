// A start on which every known mistake shows, in the form that a student's program reads.

import { t } from "../../i18n.js";
import { convert } from "../../worker/converter.js";
import { button, h } from "../dom.js";
import { copyText } from "../export.js";
import { field, hint, select, stack } from "../form.js";
import { notify } from "../notices.js";
import { openStart } from "./report.js";

/** @import { CheckExercise, Feed, TestInput } from "../../pkg/vida.js" */

/**
 * @param {TestInput} input
 * @param {string} title
 */
function trial({ text, instructions, start }, title) {
  const copy = async () => (await copyText(text)) && notify(t("Copied."));
  return [
    h("p", {}, instructions),
    h("pre", { class: "printout", role: "region", "aria-label": title, tabindex: 0 }, text),
    h(
      "div",
      { class: "row even" },
      button(t("Copy"), copy),
      button(t("Open it"), () => openStart(start)),
    ),
  ];
}

/** @param {() => CheckExercise} exercise The one chosen. */
export function testBoardSection(exercise) {
  const feed = select([
    ["", t("As the exercise says")],
    ["matrix", t("Size, rows of 0 and 1, then steps")],
    ["judge", t("Size, rounds, then live cells")],
    ["data", t("A file named data")],
  ]);
  const inputs = stack();
  const body = stack(field(t("Your program's input"), feed), inputs);
  body.hidden = true;

  async function refresh() {
    if (body.hidden) return;
    try {
      const form = /** @type {Feed | ""} */ (feed.value) || undefined;
      const board = await convert("testBoard", exercise(), form);
      inputs.replaceChildren(...trial(board, t("Test input")));
      if (!board.second) return;
      const why = hint(t("A second board, which is square, reveals swapped rows and columns."));
      inputs.append(why, ...trial(board.second, t("Second test input")));
    } catch (error) {
      const { message } = /** @type {{message: string}} */ (error);
      inputs.replaceChildren(h("p", { class: "fault", role: "alert" }, message));
    }
  }

  const toggle = button(t("Test board"), async () => {
    body.hidden = !body.hidden;
    toggle.setAttribute("aria-expanded", String(!body.hidden));
    await refresh();
    body.scrollIntoView({ block: "nearest" });
  });
  toggle.setAttribute("aria-expanded", "false");
  feed.addEventListener("change", refresh);
  return { toggle, body, refresh };
}
