// The canvas, and what is painted on it in each frame.

import { session } from "./lab.js";
import { paintWorld } from "./paint.js";

/** @import { Frame } from "./paint.js" */

export const screen = {
  /** @type {OffscreenCanvasRenderingContext2D | undefined} */
  context: undefined,
  /** @type {import("../camera.js").Camera | undefined} */
  camera: undefined,
  /** @type {import("../protocol.js").Look | undefined} */
  look: undefined,
  /** How long the last frame took. */
  paintMs: 0,
  frames: 0,
};

/**
 * What is painted, from the bottom up. A feature pushes its overlay here.
 * @type {((frame: Frame) => void)[]}
 */
export const layers = [(frame) => paintWorld(frame, session)];

let requested = false;

function paint() {
  requested = false;
  const { context, camera, look } = screen;
  if (!context || !camera || !look) return;
  const began = performance.now();
  const width = Math.max(1, Math.round(camera.width * camera.ratio));
  const height = Math.max(1, Math.round(camera.height * camera.ratio));
  if (context.canvas.width !== width || context.canvas.height !== height) {
    Object.assign(context.canvas, { width, height });
  }
  for (const layer of layers) layer({ context, camera, look });
  screen.paintMs = performance.now() - began;
  screen.frames++;
}

export function requestFrame() {
  if (!requested) requestAnimationFrame(paint);
  requested = true;
}
