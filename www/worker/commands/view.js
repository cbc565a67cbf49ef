// Commands about what is shown, and how.

import { PageSession } from "../../core/vida.js";
import { catalogue } from "../../i18n.js";
import { session } from "../lab.js";
import { screen } from "../screen.js";

/** @param {OffscreenCanvas} canvas */
export function attach(canvas) {
  screen.context = canvas.getContext("2d") ?? undefined;
}

/** @param {import("../../camera.js").Camera} camera */
export function aim(camera) {
  screen.camera = camera;
}

/** @param {import("../../protocol.js").Look} colours */
export function look(colours) {
  screen.look = colours;
}

/** @param {Map<string, string>} translations */
export function translate(translations) {
  for (const entry of translations) catalogue.set(...entry);
  PageSession.translate(catalogue);
}

/** @param {boolean} follows */
export function follow(follows) {
  screen.follows = follows;
}

export const surroundings = () => session.surroundings();

/** How many frames have been painted, for the benchmark. */
export const frames = () => screen.frames;
