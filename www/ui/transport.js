// The bar under the board: play, step, reset, random, clear, speed and fit.

import { clamp } from "../camera.js";
import { call, watch } from "../client.js";
import { t } from "../i18n.js";
import { addShortcut } from "../input/keys.js";
import { prefer, preferences } from "../preferences.js";
import { fit } from "../view.js";
import { byId, icon } from "./dom.js";

/** Steps a second; 0 is flat out. */
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 200, 1000, 0];

let shownPlaying = false;

/** @param {boolean} playing */
export function showPlaying(playing) {
  shownPlaying = playing;
  byId("play").replaceChildren(icon(playing ? "pause" : "play"), playing ? t("Pause") : t("Play"));
}

function togglePlay() {
  showPlaying(!shownPlaying);
  return call(shownPlaying ? "play" : "pause");
}

function setUpSpeed() {
  const slider = /** @type {HTMLInputElement} */ (byId("speed"));
  slider.max = String(SPEEDS.length - 1);

  /** @param {number} notch */
  function show(notch) {
    const speed = SPEEDS[clamp(notch, 0, SPEEDS.length - 1)] ?? 0;
    const words = speed ? t("{speed} a second", { speed }) : t("flat out");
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

  preferences.speed = show(SPEEDS.indexOf(preferences.speed));
  slider.addEventListener("input", () => shift(0));
  addShortcut(["+", "="], t("Faster"), () => shift(1));
  addShortcut(["-", "_"], t("Slower"), () => shift(-1));
}

export function setUpTransport() {
  const actions = {
    play: togglePlay,
    step: () => call("step"),
    reset: () => call("reset"),
    random: () => call("randomize", preferences.density),
    clear: () => call("clear"),
    fit,
  };
  for (const [id, run] of Object.entries(actions)) byId(id).addEventListener("click", run);
  addShortcut(["enter"], t("Play or pause"), togglePlay);
  addShortcut([" "], t("Step"), actions.step);
  addShortcut(["r"], t("Reset"), actions.reset);
  addShortcut(["f"], t("Fit"), fit);
  setUpSpeed();
  watch(
    ({ running, halts }) => `${running} ${halts}`,
    ({ running }) => showPlaying(running),
  );
}
