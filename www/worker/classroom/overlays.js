// What the classroom paints over the board, and the second board of a comparison.

import { currentState, run, session } from "../lab.js";
import { paintWorld } from "../paint.js";
import { layers } from "../screen.js";
import { paintDifferences } from "./differences.js";
import { penFor } from "./pen.js";
import { paintSweep } from "./sweep.js";

export const shown = {
  /** @type {OffscreenCanvas | undefined} */
  secondCanvas: undefined,
  /** The colour of live cells on the second side. */
  secondCell: "#000000",
  /** @type {{new: string, old: string} | undefined} The words for neighbours, during a sweep. */
  sweep: undefined,
  /** @type {import("../../camera.js").Cell | undefined} */
  cursor: undefined,
};

/**
 * The second side's look for each of the first's, as the painter keeps a palette for each look.
 * @type {WeakMap<object, import("../../protocol.js").Look>}
 */
const secondLooks = new WeakMap();

/** @param {import("../paint.js").Frame} first */
function paintSecond(first) {
  const { second, size } = currentState();
  const context = second && shown.secondCanvas?.getContext("2d");
  if (!context) return undefined;
  const { width, height } = first.context.canvas;
  if (context.canvas.width !== width || context.canvas.height !== height) {
    Object.assign(context.canvas, { width, height });
  }
  const known = secondLooks.get(first.look);
  const look = known?.cell === shown.secondCell ? known : { ...first.look, cell: shown.secondCell };
  secondLooks.set(first.look, look);
  const frame = { context, camera: first.camera, look };
  paintWorld(frame, {
    size: () => (second.setup.edges === "infinite" ? null : size),
    shade: (...view) => session.shadeCompared(false, ...view),
  });
  return frame;
}

layers.push((first) => {
  const second = paintSecond(first);
  const frames = second ? [first, second] : [first];
  const round = shown.sweep && !run.running ? session.round() : null;
  if (round && shown.sweep) paintSweep(first, round, shown.sweep);
  else if (second && currentState().second?.differing !== 0) paintDifferences(frames);
  const { cursor } = shown;
  if (cursor) for (const frame of frames) penFor(frame).ring(cursor);
});
