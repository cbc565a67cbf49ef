// Keyboard shortcuts. A feature adds its own with `addShortcut`.

import { onDemand, t } from "../i18n.js";
import { pan, stage, zoom } from "../view.js";

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys Lower-case `KeyboardEvent.key`; `mod+` in front for Ctrl or ⌘, and
 *   `shift+` after that where Shift does not already change the key.
 * @property {string} label What it does, for a list of the keys.
 * @property {(event: KeyboardEvent) => unknown} run
 */

/** @type {Shortcut[]} */
export const shortcuts = [];

/**
 * Of two shortcuts on one key, the later wins.
 * @param {Shortcut["keys"]} keys
 * @param {Shortcut["label"]} label
 * @param {Shortcut["run"]} run
 */
export function addShortcut(keys, label, run) {
  shortcuts.unshift({ keys, label, run });
}

/**
 * Whether the element takes text, or is in a question that waits for an answer.
 * @param {EventTarget | null} target
 */
export const takesTyping = (target) =>
  target instanceof Element && !!target.closest("input:not([type]), textarea, select, dialog");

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
    return shortcuts.find(({ keys }) => keys.includes(chord));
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
  addShortcut(
    ["arrowleft", "arrowright", "arrowup", "arrowdown"],
    t("Move the cursor, or pan"),
    ({ key, target, shiftKey }) => {
      const along = (/** @type {string} */ back, /** @type {string} */ forth) =>
        Number(key === forth) - Number(key === back);
      const [down, right] = [along("ArrowUp", "ArrowDown"), along("ArrowLeft", "ArrowRight")];
      if (target instanceof HTMLCanvasElement && !shiftKey) steer(down, right);
      else pan(-stride * right, -stride * down);
    },
  );
  stage.addEventListener("keyup", ({ key }) => key === "Tab" && steer(0, 0));
}
