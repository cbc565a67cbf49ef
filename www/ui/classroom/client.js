// What the classroom's parts share: their commands, their style sheet, and when they are on show.

import { call, Refusal } from "../../client.js";
import { stage } from "../../view.js";
import { convert } from "../../worker/converter.js";
import { byId } from "../dom.js";
import { loadStyle } from "../style.js";

/** @typedef {typeof import("../../worker/classroom/commands.js")} Commands */

/**
 * As `call`, for the classroom's commands.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Parameters<Commands[Name]>} args
 */
export const lesson = (name, ...args) =>
  /** @type {Promise<ReturnType<Commands[Name]>>} */ (call("classroom", name, ...args));

/**
 * What happens to a cell next, on each side; `null` where it is off the board.
 * @param {import("../../camera.js").Cell} cell
 * @param {(Blob | undefined)[]} [packs] The worlds that it is in; by default, those on screen.
 */
export async function inspect(cell, packs) {
  const sides = (packs ?? (await lesson("packsAround", cell))).map((pack) =>
    pack ? convert("_inspect", pack, cell.row, cell.col) : null,
  );
  return Promise.all(sides).catch((fault) => {
    throw new Refusal(fault);
  });
}

/** @type {Parameters<Commands["show"]>[0]} */
const overlays = {};

/**
 * Changes what is painted over the board. A restarted worker is told again.
 * @param {typeof overlays} changes
 */
export const overlay = (changes) => lesson("show", Object.assign(overlays, changes));

stage.addEventListener("attach", () => overlay({}));

export const styled = loadStyle("style/classroom.css");

/**
 * Calls `begin` each time a panel opens on `content`, and what that returns when it goes.
 * @param {HTMLElement} content
 * @param {() => () => void} begin
 */
export function whileShown(content, begin) {
  /** @type {(() => void) | undefined} */
  let end;
  new MutationObserver(() => {
    if (content.isConnected) end ??= begin();
    else end = void end?.();
  }).observe(byId("panel-body"), { childList: true });
}

/**
 * A function that has `refresh` run soon, one call at a time. A slow one is given a rest, so that
 * it cannot starve a run.
 * @param {() => Promise<unknown>} refresh
 */
export function paced(refresh) {
  let [busy, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    try {
      while (wanted) {
        wanted = false;
        const began = performance.now();
        await refresh();
        const rest = Math.min(2 * (performance.now() - began), 1000);
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
    } finally {
      busy = false;
    }
  };
}
