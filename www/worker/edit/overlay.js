// Paints the selection's frame, and the held cells where they would land.

import { cellAt, clamp, cornerOf } from "../../camera.js";
import { penFor } from "../classroom/pen.js";
import { session } from "../lab.js";
import { boxOf } from "../paint.js";
import { layers } from "../screen.js";

/** @import { Rect } from "../../camera.js" */

/** @type {{rect: Rect | undefined, withHeld: boolean}} */
export const shown = { rect: undefined, withHeld: false };

/** The frame is at least this many CSS pixels wide, so that it can be found when zoomed out. */
const SMALLEST_FRAME = 6;

const scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);

/**
 * @param {import("../paint.js").Frame} frame
 * @param {Rect} rect
 * @param {boolean} isDark
 */
function paintHeld({ context, camera }, { top, left, rows, cols }, isDark) {
  const shift = clamp(Math.ceil(-Math.log2(camera.scale)), 0, 62);
  const bits = BigInt(shift);
  const first = cellAt(camera, { x: 0, y: 0 });
  const last = cellAt(camera, { x: camera.width, y: camera.height });
  /** @type {(from: bigint, to: bigint, length: bigint) => [bigint, number]} */
  const inView = (from, to, length) => {
    const [near, far] = [from, to].map((at) => clamp(at, 0n, length - 1n) >> bits);
    return [near << bits, Number(far - near) + 1];
  };
  const [down, height] = inView(first.row - top, last.row - top, rows);
  const [across, width] = inView(first.col - left, last.col - left, cols);
  const bytes = session.shadeHeld(down, across, height, width, shift);
  const image = new ImageData(width, height);
  image.data.fill(isDark ? 255 : 24);
  for (let at = 0; at < bytes.length; at++) image.data[4 * at + 3] = bytes[at] ? 170 : 0;
  Object.assign(scratch.canvas, { width, height });
  scratch.putImageData(image, 0, 0);

  const corner = cornerOf(camera, { row: top + down, col: left + across });
  const [x, y] = [corner.x, corner.y].map((at) => Math.round(at * camera.ratio));
  const side = camera.scale * camera.ratio * 2 ** shift;
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch.canvas, x, y, width * side, height * side);
}

layers.push((frame) => {
  const { rect, withHeld } = shown;
  if (!rect) return;
  const { context, camera } = frame;
  const { ink, isDark, stroke } = penFor(frame);
  const { x, y, width, height } = boxOf(camera, rect);
  const least = SMALLEST_FRAME * camera.ratio;
  const path = new Path2D();
  path.rect(x, y, Math.max(width, least), Math.max(height, least));
  context.save();
  context.fillStyle = `${ink}14`;
  context.fill(path);
  if (withHeld) paintHeld(frame, rect, isDark);
  context.restore();
  stroke(path, 2 * camera.ratio);
});
