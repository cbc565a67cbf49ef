// Draws one picture with the library. Ending this worker cancels the job, and frees its memory.

import init, * as library from "../pkg/vida.js";

/**
 * @typedef {[packed: Uint8Array, cellSize: number | undefined, dead: number, alive: number]} Scene
 * @typedef {[steps: string, every: string]} Run
 *
 * What the library exports for the page, and leaves out of its own types.
 * @typedef {object} Drawing
 * @property {(catalogue: Map<string, string>) => void} _translate
 * @property {(...scene: Scene) => {width: number, rgba: Uint8Array<ArrayBuffer>}} _still
 * @property {(...job: [...Scene, ...Run, (share: number) => void]) => Uint8Array<ArrayBuffer>} _gif
 */

const drawing = /** @type {Drawing} */ (/** @type {unknown} */ (library));

/** @param {Scene} scene */
function png(scene) {
  const { width, rgba } = drawing._still(...scene);
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
  const canvas = new OffscreenCanvas(width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.convertToBlob();
}

/** @type {(scene: Scene, run: Run) => Blob} */
function gif(scene, run) {
  let told = 0;
  const bytes = drawing._gif(...scene, ...run, (share) => {
    if (share - told < 0.005) return;
    told = share;
    postMessage({ share });
  });
  return new Blob([bytes], { type: "image/gif" });
}

self.onmessage = async ({ data: { scene, run, catalogue } }) => {
  try {
    await init();
    drawing._translate(catalogue);
    postMessage({ blob: run ? gif(scene, run) : await png(scene) });
  } catch (thrown) {
    postMessage({ fault: /** @type {{message: string}} */ (thrown).message });
  }
};
