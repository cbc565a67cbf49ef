// Commands that start and stop a run.

import { run as progress, session } from "../lab.js";
import { halt, slice, start, stepSize } from "../runner.js";

export { halt as pause, setPower as power, setSpeed as speed } from "../runner.js";

export const play = () => start();

/** @param {bigint} steps */
function runExactly(steps) {
  if (steps === 0n) return halt();
  start(steps);
  // A short run is over by the time of the answer.
  slice();
}

/** One step. Presses that come faster than a large board can step add up. */
export const step = () => runExactly(progress.remaining + stepSize());

/** @param {string} steps As in `1000` or `2^20`. */
export const run = (steps) => runExactly(session.parseSteps(steps));

/** @param {string} generation As in `1000` or `2^20`. */
export const goTo = (generation) => runExactly(session.headFor(generation));
