// Searches a copy of the world for its fate, in a worker that the page can end at any moment.

import init, { World } from "../pkg/vida.js";

self.onmessage = async ({ data: { packed, steps, millis } }) => {
  try {
    const { memory } = await init();
    const world = World.read(packed);
    const fate = world.fate(steps, millis);
    world.free();
    postMessage({ fate, bytes: memory.buffer.byteLength });
  } catch (error) {
    postMessage({ fault: error instanceof Error ? error.message : String(error) });
  }
};
