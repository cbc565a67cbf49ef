// The Exercises panel: each assignment's worked example, and what its program should print.

import { call, watch } from "../client.js";
import { t } from "../i18n.js";
import { prefer } from "../preferences.js";
import { throttled } from "../throttle.js";
import { fit } from "../view.js";
import { button, h } from "./dom.js";
import { field, hint, stack, textInput } from "./form.js";
import { clearNotices, wordsOf } from "./notices.js";

/**
 * @typedef {object} Exercise
 * @property {"zigzag" | "typed" | "image"} id
 * @property {string} title
 * @property {string} summary
 * @property {string} example
 * @property {number} steps
 */

const REFRESH_MS = 150;

/** @returns {Exercise[]} */
const exercises = () => [
  {
    id: "zigzag",
    title: t("Zig-zag rounds"),
    summary: t("One cell at a time, in place. Born with 3 neighbours; survives with 2 or more."),
    example: "5 9\n0 2\n1 2\n2 1\n2 3\n3 2\n4 2\n",
    steps: 9,
  },
  {
    id: "typed",
    title: t("Typed cells"),
    summary: t("Conway's rule, all at once, dead edges. The example is a glider."),
    example: "01000000\n00100000\n11100000\n00000000\n00000000\n00000000\n",
    steps: 4,
  },
  {
    id: "image",
    title: t("Evolving image"),
    summary: t("Conway's rule on a matrix of 0 and 1, shown as MATLAB's imshow would."),
    example: "00100\n00100\n01010\n00100\n00100\n",
    steps: 3,
  },
];

export function build() {
  const steps = textInput({ inputmode: "numeric" });
  const printout = h("pre", {
    class: "printout",
    role: "region",
    "aria-label": t("Expected output"),
    tabindex: 0,
  });
  const fault = h("p", { class: "fault" });
  const output = stack(
    hint(t("What a correct program prints. Draw or paste other cells to see theirs.")),
    field(t("Rounds"), steps),
    fault,
    printout,
  );
  /** @type {Exercise | undefined} */
  let chosen;

  async function refresh() {
    if (!chosen) return;
    try {
      const text = await call("transcript", chosen.id, steps.value);
      // Rewriting the same text would undo the reader's selection.
      if (printout.textContent !== text) printout.textContent = text;
      fault.textContent = "";
    } catch (error) {
      fault.textContent = wordsOf(error);
    }
    printout.hidden = fault.textContent !== "";
  }

  /** @param {Exercise} exercise */
  function card(exercise) {
    const element = button(exercise.title, choose, { class: "outlined card" });
    element.append(h("span", { class: "hint" }, exercise.summary));
    async function choose() {
      await call("open", new Blob([exercise.example]), {});
      clearNotices();
      fit();
      prefer({ look: exercise.id === "image" ? "imshow" : "cells" });
      for (const other of cards) other.setAttribute("aria-current", String(other === element));
      chosen = exercise;
      steps.value = String(exercise.steps);
      element.after(output);
      await refresh();
    }
    return element;
  }

  const cards = exercises().map(card);
  steps.addEventListener("input", refresh);
  watch(({ changes }) => changes, throttled(refresh, REFRESH_MS));
  return stack(...cards);
}
