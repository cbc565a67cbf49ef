// The bar under the board: play, step, back, reset, random, clear, undo, speed and fit.

import { clamp } from "../camera.js";
import { call, watch } from "../client.js";
import { t } from "../i18n.js";
import { addShortcut } from "../input/keys.js";
import { prefer, preferences } from "../preferences.js";
import { fit, follow, follows } from "../view.js";
import { byId, icon } from "./dom.js";
import { showPanel } from "./panels.js";

/** Steps a second; 0 is flat out. */
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 200, 1000, 0];

/** The longest step is 2 to this power. */
export const MOST_POWER = 60;

let shownPlaying = false;

/** @param {boolean} playing */
export function showPlaying(playing) {
  shownPlaying = playing;
  byId("play").replaceChildren(icon(playing ? "pause" : "play"), playing ? t("Pause") : t("Play"));
}

/**
 * Marks a button that has nothing to do. Unlike a disabled one, it keeps the focus.
 * @param {HTMLElement} button
 * @param {(state: import("../protocol.js").State) => boolean} isOfUse
 */
export const dimUnless = (button, isOfUse) =>
  watch(isOfUse, (now) => button.setAttribute("aria-disabled", String(!isOfUse(now))));

function togglePlay() {
  showPlaying(!shownPlaying);
  return call(shownPlaying ? "play" : "pause");
}

function setUpSpeed() {
  let power = 0;
  /** While presses wait for their answers, the reported power is out of date. */
  let unanswered = 0;
  const slider = /** @type {HTMLInputElement} */ (byId("speed"));
  slider.max = String(SPEEDS.length - 1);

  /** @param {number} notch */
  function show(notch) {
    const speed = SPEEDS[clamp(notch, 0, SPEEDS.length - 1)] ?? 0;
    const pace = speed ? t("{speed} a second", { speed }) : t("flat out");
    const long = speed
      ? t("{speed} × 2^{power}", { speed, power })
      : t("step 2^{power}", { power });
    const words = power ? long : pace;
    slider.value = String(notch);
    slider.setAttribute("aria-valuetext", words);
    byId("speed-text").textContent = words;
    return speed;
  }

  /** @param {number} notches */
  function shift(notches) {
    const speed = show(slider.valueAsNumber + notches);
    prefer({ speed });
    call("speed", speed);
  }

  /** Past flat out, the keys double and halve the step. @param {number} way */
  function press(way) {
    if (way > 0 ? preferences.speed > 0 : power === 0) return shift(way);
    power = clamp(power + way, 0, MOST_POWER);
    unanswered++;
    call("power", power).finally(() => unanswered--);
    show(slider.valueAsNumber);
  }

  watch(
    (now) => now.power,
    (now) => {
      if (unanswered === 0) power = now.power;
      show(slider.valueAsNumber);
    },
  );
  // Another board starts with single steps.
  watch(
    ({ loads }) => loads,
    (now) => now.power && call("power", 0),
  );
  preferences.speed = show(SPEEDS.indexOf(preferences.speed));
  slider.addEventListener("input", () => shift(0));
  addShortcut(["+", "="], t("Faster"), () => press(1));
  addShortcut(["-", "_"], t("Slower"), () => press(-1));
}

export function setUpTransport() {
  const actions = {
    play: togglePlay,
    step: () => call("step"),
    back: () => call("back"),
    undo: () => call("undo"),
    reset: () => call("reset"),
    random: () => call("randomize", preferences.density),
    clear: () => call("clear"),
    fit,
  };
  for (const [id, run] of Object.entries(actions)) byId(id).addEventListener("click", run);
  addShortcut(["enter"], t("Play or pause"), togglePlay);
  addShortcut([" "], t("Step"), actions.step);
  addShortcut(["b", "shift+ "], t("Back"), actions.back);
  addShortcut(["mod+z"], t("Undo"), actions.undo);
  addShortcut(["mod+shift+z", "mod+y"], t("Redo"), () => call("undo", true));
  addShortcut(["r"], t("Reset"), actions.reset);
  addShortcut(["f"], t("Fit"), fit);
  addShortcut(["shift+f"], t("Follow the pattern"), () => follow(!follows));
  addShortcut(["g"], t("Go to"), () => showPanel("travel"));
  setUpSpeed();
  dimUnless(byId("back"), ({ generation, earliest }) => generation > earliest);
  dimUnless(byId("undo"), ({ canUndo }) => canUndo);
  watch(
    ({ running, halts }) => `${running} ${halts}`,
    ({ running }) => showPlaying(running),
  );
}
