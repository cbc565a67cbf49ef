// What selecting and placing share: the bar under the board, the pointer, and the keys.

import { extentOf } from "../camera.js";
import { call, state, watch } from "../client.js";
import { t } from "../i18n.js";
import { ARROWS, addShortcut, directionOf } from "../input/keys.js";
import { overrideTool } from "../input/tools.js";
import { button, byId, h, icon } from "../ui/dom.js";
import { showPanel } from "../ui/panels.js";
import { loadStyle } from "../ui/style.js";
import { stage } from "../view.js";
import { TURNS } from "./rects.js";

/**
 * @typedef {typeof import("../worker/edit/commands.js")} Commands
 *
 * @typedef {object} Mode
 * @property {string} name
 * @property {HTMLElement[]} buttons
 * @property {import("../input/tools.js").Tool["press"]} press
 * @property {(down: bigint, right: bigint, shift: boolean) => unknown} steer
 * @property {(turn: number) => unknown} turn
 * @property {() => unknown} escape
 * @property {() => void} end Called as the mode is left, for whatever reason.
 */

/** A panel closes if it leaves the board fewer CSS pixels than this, either way. */
const LEAST_STAGE = 260;
/** With Ctrl, an arrow goes this many cells. */
const LONG_STRIDE = 10n;

/**
 * As `call`, for the commands of selecting and placing.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Parameters<Commands[Name]>} args
 */
export const edit = (name, ...args) =>
  /** @type {Promise<Awaited<ReturnType<Commands[Name]>>>} */ (call("editing", name, ...args));

export const extent = () => extentOf(state?.size ?? null);
export const styled = loadStyle("style/editing.css");

/** @type {Mode | undefined} */
export let mode;

const status = h("p", { role: "status" });
const tools = h("div", { role: "group" });
const bar = h("div", { id: "edit-bar" }, status, tools);

/** @param {string} words */
export function say(words) {
  if (status.textContent !== words) status.textContent = words;
}

export const focusBoard = () => stage.querySelector("canvas")?.focus();

/** @param {Mode} [next] With none, the pencil is back in hand. */
export function enter(next) {
  mode?.end();
  mode = next;
  overrideTool(next);
  edit("show");
  if (next || bar.contains(document.activeElement)) focusBoard();
  if (!next) return bar.remove();
  tools.setAttribute("aria-label", next.name);
  tools.replaceChildren(...next.buttons);
  byId("views").after(bar);
  if (Math.min(stage.offsetWidth, stage.offsetHeight) < LEAST_STAGE) showPanel();
}

/**
 * A button of the bar.
 * @param {string} name An id in edit/icons.svg.
 * @param {string} label
 * @param {() => unknown} run
 */
export function tool(name, label, run) {
  const picture = icon(name);
  picture.firstElementChild?.setAttribute("href", `edit/icons.svg#${name}`);
  const element = button(label, run, { class: "tool" });
  element.prepend(picture);
  // After a click, the arrows and Enter go on working on the board.
  element.addEventListener("click", ({ detail }) => detail > 0 && mode && focusBoard());
  return element;
}

export const turnButtons = () => [
  tool("rotate", t("Rotate"), () => mode?.turn(TURNS.clockwise)),
  tool("across", t("Mirror"), () => mode?.turn(TURNS.across)),
  tool("down", t("Flip"), () => mode?.turn(TURNS.down)),
];

/** @type {(keys: string[], label: string, run: (event: KeyboardEvent) => unknown) => void} */
const key = (keys, label, run) => addShortcut(keys, label, run, () => Boolean(mode));

/** @param {KeyboardEvent} event */
function steer(event) {
  const stride = event.ctrlKey || event.metaKey ? LONG_STRIDE : 1n;
  const [down, right] = directionOf(event).map((way) => BigInt(way) * stride);
  return mode?.steer(down, right, event.shiftKey);
}

/** @param {string} modifier */
const arrowsWith = (modifier) => ARROWS.map((arrow) => `${modifier}+${arrow}`);

key(arrowsWith("shift"), t("Select from the cursor"), steer);
key(ARROWS, t("Move the selected cells, or the preview"), steer);
key(arrowsWith("mod"), t("Move by 10 cells"), steer);
key([">"], t("Rotate clockwise"), () => mode?.turn(TURNS.clockwise));
key(["<"], t("Rotate anticlockwise"), () => mode?.turn(TURNS.anticlockwise));
key(["x"], t("Mirror left to right"), () => mode?.turn(TURNS.across));
key(["y"], t("Flip top to bottom"), () => mode?.turn(TURNS.down));
key(["escape"], t("Deselect, or return to drawing"), () => mode?.escape());

// A restarted worker holds nothing, and on another board the same cells mean nothing.
stage.addEventListener("attach", () => mode && enter());
watch(
  ({ size, loads }) => `${size} ${loads}`,
  () => mode && enter(),
);
