// Keyboard shortcuts. A feature adds its own with `addShortcut`.

import { onDemand, t } from "../i18n.js";
import { pan, stage, zoom } from "../view.js";

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys Lower-case `KeyboardEvent.key`; `mod+` in front for Ctrl or ⌘, and
 *   `shift+` after that where Shift does not already change the key.
 * @property {string} label What it does, for a list of the keys.
 * @property {(event: KeyboardEvent) => unknown} run
 * @property {() => boolean} [when] While this is false, the key is left to others.
 */

/** @type {Shortcut[]} */
export const shortcuts = [];

/**
 * Of two shortcuts on one key, the later wins.
 * @param {Shortcut["keys"]} keys
 * @param {Shortcut["label"]} label
 * @param {Shortcut["run"]} run
 * @param {Shortcut["when"]} [when]
 */
export function addShortcut(keys, label, run, when) {
  shortcuts.unshift({ keys, label, run, when });
}

export const ARROWS = ["arrowup", "arrowdown", "arrowleft", "arrowright"];

/** @type {(event: KeyboardEvent) => number[]} How far down and right an arrow points. */
export function directionOf({ key }) {
  const [up, down, left, right] = ARROWS.map((arrow) => Number(arrow === key.toLowerCase()));
  return [down - up, right - left];
}

/**
 * Whether the element takes text, or is in a question that waits for an answer.
 * @param {EventTarget | null} target
 */
export const takesTyping = (target) =>
  target instanceof Element &&
  !!target.closest("input:not([type]), [type=search], textarea, select, dialog");

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (takesTyping(target)) return true;
  const control = target instanceof Element && target.closest("button, input, a, summary, pre");
  return control && /^( |Enter|Arrow.*|Home|End|Page.*)$/.test(key);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // AltGr, which types brackets on many layouts, reports itself as Ctrl and Alt.
  const mod = (event.ctrlKey && !event.altKey) || event.metaKey;
  const browserKey = event.altKey && event.key.length > 1;
  if (event.defaultPrevented || browserKey || belongsToControl(event)) return;
  const find = (/** @type {string} */ shift) => {
    const chord = (mod ? "mod+" : "") + shift + event.key.toLowerCase();
    return shortcuts.find(({ keys, when }) => keys.includes(chord) && (when?.() ?? true));
  };
  const shortcut = (event.shiftKey && find("shift+")) || find("");
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(event);
}

/** @type {(down: number, right: number) => Promise<void>} */
const steer = async (down, right) =>
  (await onDemand(() => import("./cursor.js"))).steerCursor(down, right);

export function setUpKeys() {
  const stride = 60;
  addEventListener("keydown", onKey);
  addShortcut(["]"], t("Zoom in"), () => zoom(2));
  addShortcut(["["], t("Zoom out"), () => zoom(1 / 2));
  addShortcut(ARROWS, t("Move the cursor, or pan"), (event) => {
    const [down, right] = directionOf(event);
    if (event.target instanceof HTMLCanvasElement && !event.shiftKey) steer(down, right);
    else pan(-stride * right, -stride * down);
  });
  const selection = () => onDemand(() => import("../edit/select.js"));
  addShortcut(["s"], t("Select, or return to drawing"), async () =>
    (await selection()).toggleSelecting(),
  );
  addShortcut(["mod+a"], t("Select all"), async () => (await selection()).selectAll());
  addShortcut(["?"], t("Shortcuts"), async () =>
    (await onDemand(() => import("../edit/shortcuts.js"))).showShortcuts(),
  );
  stage.addEventListener("keyup", ({ key }) => key === "Tab" && steer(0, 0));
}
