// What the checker found in one program's output.

import { t } from "../../i18n.js";
import { button, h } from "../dom.js";
import { hint, stack } from "../form.js";
import { openBoard } from "../open.js";
import { showPanel } from "../panels.js";
import { boards } from "./boards.js";

/** @import { Cause, CheckReport } from "../../pkg/vida.js" */

/** @param {Cause} cause */
const causeCard = ({ title, explanation, lookFor }) =>
  h(
    "div",
    { class: "cause" },
    h("h3", {}, title),
    h("p", {}, explanation),
    h("p", {}, h("strong", {}, t("In the code:")), " ", lookFor),
  );

/** @param {CheckReport} report */
function mistake({ difference, cell, causes }) {
  if (!difference || !cell) return [];
  const preface = {
    0: t("No known mistake gives all of these boards."),
    1: t("This mistake gives exactly these boards:"),
  }[causes.length];
  return [
    ...boards(difference, cell),
    h("p", {}, `${difference.sentence} ${difference.where}`),
    h("p", {}, preface ?? t("Each of these mistakes gives exactly these boards, likeliest first:")),
    ...causes.map(causeCard),
  ];
}

/** @param {CheckReport} report */
function blindSpots({ verdict, unrevealed }) {
  if (verdict !== "correct") return [];
  if (unrevealed.length === 0) return [h("p", {}, t("Every known mistake would have shown."))];
  return [
    h(
      "p",
      {},
      t("A program with one of these mistakes could print the same, so try the test board:"),
    ),
    h("ul", {}, ...unrevealed.map(({ title }) => h("li", {}, title))),
  ];
}

/**
 * Opens a board on the main screen. On a phone the checker makes way for it.
 * @param {string} rle
 */
export async function openStart(rle) {
  await openBoard(rle);
  if (matchMedia("(max-width: 760px)").matches) await showPanel();
}

/**
 * A few words for a row of a class's list.
 * @param {CheckReport} report
 */
export function headline({ step, causes, notes }) {
  if (step === null) return notes.length > 0 ? t("Correct, with a note") : t("Correct");
  const cause = causes.map(({ title }) => title).join(" / ") || t("No known cause");
  return t("Wrong at step {step}: {cause}", { step, cause });
}

/** @param {CheckReport} report */
export const details = (report) =>
  stack(
    h("p", { class: `outcome ${report.verdict}` }, report.summary),
    ...report.notes.map(({ sentence }) => h("p", {}, sentence)),
    ...mistake(report),
    ...blindSpots(report),
    hint(report.understood.sentences.join(" ")),
    button(t("Open its start"), () => openStart(report.start)),
  );
