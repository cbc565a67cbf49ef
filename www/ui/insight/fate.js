// The search for the board's fate, and its answer in the line under the board.

import { call, state, watch } from "../../client.js";
import { t } from "../../i18n.js";
import { stage } from "../../view.js";
import { byId, h } from "../dom.js";
import { brief } from "./verdict.js";

/**
 * @typedef {import("../../protocol.js").State} State
 * @typedef {{fate?: import("../../pkg/vida.js").Fate, fault?: string}} Answer
 * @typedef {Answer & {of: State}} Finding
 */

/** The bounds of a search: for the line under the board, for the panel, and on request. */
export const EFFORTS = {
  glance: { steps: 2000, millis: 150 },
  usual: { steps: 100_000, millis: 2000 },
  long: { steps: 2_000_000, millis: 30_000 },
};
/** Wasm memory never shrinks, so a worker that has grown past this is ended. */
const KEPT_BYTES = 32 * 2 ** 20;

/** @type {Finding | undefined} It holds until a change other than a step. */
export let finding;
/** @type {State | undefined} The board that is being searched. */
export let searching;
/** Fires `change` when either of those does. */
export const news = new EventTarget();
/** @type {Worker | undefined} */
let worker;

const line = h("strong", { id: "fate" });
byId("still").before(line);

function showLine() {
  const fate = finding?.fate;
  const begun = fate && "period" in fate && state && fate.from <= state.generation;
  const text = begun && !state?.still && !state?.second && holds(fate) ? brief(fate) : "";
  if (line.textContent !== text) line.textContent = text;
}

/** @param {State} state */
export const meetsEdges = ({ size, setup }) =>
  size !== null && !(setup.edges === "wrap" && setup.order === "simultaneous");

/**
 * A spaceship may have met an edge since it was found.
 * @param {import("../../pkg/vida.js").Fate} fate
 */
function holds(fate) {
  if (fate.kind !== "spaceship" || !state || !meetsEdges(state)) return true;
  return finding?.of.generation === state.generation && fate.from === state.generation;
}

function announce() {
  showLine();
  news.dispatchEvent(new Event("change"));
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
}

export function cancel() {
  if (searching) endWorker();
  searching = undefined;
  announce();
}

/** @param {{steps: number, millis: number}} effort */
export async function search(effort) {
  cancel();
  const mine = state && { ...state };
  searching = mine;
  announce();
  const { packed, of } = await call("copyWorld").catch((error) => {
    cancel();
    throw error;
  });
  if (searching !== mine) return;
  /** @param {Answer & {bytes?: number}} answer */
  const settle = ({ bytes = Infinity, ...answer }) => {
    if (bytes > KEPT_BYTES) endWorker();
    [finding, searching] = [{ ...answer, of }, undefined];
    announce();
  };
  worker ??= new Worker(new URL("../../worker/scout.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => settle(data);
  worker.onerror = (event) => {
    event.preventDefault();
    settle({ fault: t("its code could not be loaded") });
  };
  worker.postMessage({ packed, ...effort }, [packed.buffer]);
}

/** Whether a search from the present generation may say more than the last one did. */
export function isOutdated() {
  if (!state || searching) return false;
  if (!finding) return true;
  const { fate, of } = finding;
  const gone = state.generation - of.generation;
  if (fate?.kind === "unknown") return gone > fate.steps / 2;
  return fate?.kind === "spaceship" && meetsEdges(state) && gone > 0n && !state.running;
}

function forget() {
  finding = undefined;
  cancel();
}

watch(({ changes }) => changes, forget);
watch(({ generation }) => generation, showLine);
stage.addEventListener("attach", forget);

export async function glance() {
  if (isOutdated()) await search(EFFORTS.glance);
}
