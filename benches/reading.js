/** Reading a large RLE file: the whole process, beside bgolly. */

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  bgolly,
  figure,
  gollyPopulation,
  library,
  median,
  nativeProgram,
  scratch,
  table,
  timeProcess,
} from "./harness.js";

/** A soup takes 3/4 of a byte a cell as RLE, so these sides give 4 MB and 40 MB. */
const SIDES = [2300, 7270];
const RUNS = 5;

/**
 * The median of several runs.
 * @param {string} program
 * @param {...string} args
 */
function timed(program, ...args) {
  const runs = Array.from({ length: RUNS }, () => timeProcess(program, ...args));
  return { ...runs[0], seconds: median(runs.map((run) => run.seconds)) };
}

export default async function reading() {
  const vida = nativeProgram("bin", "vida");
  const { World } = await library();
  const rows = SIDES.map((side) => {
    const file = join(scratch, `soup-${side}.rle`);
    const soup = ["--random", "0.5", "--size", `${side}x${side}`, "--edges", "infinite"];
    execFileSync(vida, ["run", ...soup, "-o", file]);
    const ours = timed(vida, "run", file, "--to", "summary");
    const theirs = bgolly ? timed(bgolly, "-m", "0", file) : undefined;
    if (theirs && !ours.output.includes(`population: ${gollyPopulation(theirs.output)}\n`))
      throw new Error(`vida and bgolly disagree on the population of ${file}`);
    const bytes = readFileSync(file);
    const inWasm = Array.from({ length: RUNS }, () => {
      const start = performance.now();
      World.read(bytes).free();
      return (performance.now() - start) / 1000;
    });
    const peer = theirs?.seconds ?? Number.NaN;
    return [
      figure(statSync(file).size / 1e6, " MB"),
      figure(ours.seconds, " s"),
      figure(ours.mib, " MiB"),
      figure(median(inWasm), " s"),
      figure(peer, " s"),
      figure(peer / ours.seconds, "x"),
    ];
  });
  table(
    "Reading a soup on the plane from RLE",
    ["File", "vida", "Peak memory", "wasm in Node", "bgolly", "Speed beside bgolly"],
    rows,
  );
}
