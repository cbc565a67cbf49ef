// Checks outputs one after another, in a worker of their own, and lists what it finds.

import { t } from "../../i18n.js";
import { convert } from "../../worker/converter.js";
import { h } from "../dom.js";
import { details, headline } from "./report.js";

/**
 * @import { CheckExercise, CheckReport } from "../../pkg/vida.js"
 * @typedef {{report?: CheckReport, fault?: string}} Result
 */

/**
 * @param {File | string} output
 * @param {CheckExercise} exercise
 * @returns {Promise<Result>}
 */
async function check(output, exercise) {
  try {
    return { report: await convert("check", new Blob([output]), exercise) };
  } catch (error) {
    return { fault: /** @type {{message: string}} */ (error).message };
  }
}

/** @param {Result} result */
const account = ({ report, fault = "" }) =>
  report ? details(report) : h("p", { class: "fault" }, fault);

/**
 * One file's row. Its details are built when it is first opened.
 * @param {string} name
 * @param {Result} result
 */
function rowOf(name, result) {
  const { report } = result;
  const words = report ? headline(report) : t("Could not be checked");
  const summary = h("summary", { class: `outcome ${report?.verdict ?? "unread"}` });
  summary.append(h("span", {}, h("strong", {}, name), " ", h("span", { class: "hint" }, words)));
  const row = h("details", {}, summary);
  row.addEventListener("toggle", () => row.append(account(result)), { once: true });
  return row;
}

/** @param {Result[]} results */
function tally(results) {
  /** @param {string} [verdict] */
  const count = (verdict) => results.filter(({ report }) => report?.verdict === verdict).length;
  return t("Correct: {correct}. Wrong: {wrong}. Not checked: {unread}.", {
    correct: count("correct"),
    wrong: count("wrong"),
    unread: count(),
  });
}

/** A list of results, and the function that fills it. A later call ends an earlier one. */
export function resultList() {
  const status = h("p", { role: "status" });
  const list = h("div");
  const element = h("div", { class: "results" }, status, list);
  let latest = 0;

  /**
   * @param {(File | string)[]} outputs
   * @param {CheckExercise} exercise
   */
  async function show(outputs, exercise) {
    const own = ++latest;
    const results = [];
    list.replaceChildren();
    status.textContent = outputs.length > 0 ? t("Checking…") : "";
    status.className = "";
    for (const output of outputs) {
      const result = await check(output, exercise);
      if (own !== latest) return;
      results.push(result);
      const name = output instanceof File ? output.name : "";
      if (outputs.length > 1) list.append(rowOf(name, result));
      else list.append(h("p", { class: "hint" }, name), account(result));
    }
    if (results.length > 1) status.textContent = tally(results);
    else if (results.length === 1) {
      status.className = "unseen";
      status.textContent = results[0].report?.summary ?? results[0].fault ?? "";
    }
  }

  return { element, show };
}
