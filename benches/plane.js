/** The endless plane, whole process, with the engine left to vida, beside bgolly at its best. */

import { existsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../scripts/shell.js";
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

const RUNS = 3;
const FOLDER = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

/** Golly's own files, each with the power of two to run it to. @type {[string, bigint][]} */
const PATTERNS = [
  ["HashLife/metapixel-galaxy.mc.gz", 20n],
  ["HashLife/catacryst.mc", 31n],
  ["HashLife/gotts-dots.mc", 38n],
  ["HashLife/unlimited-novelty.mc", 17n],
  ["HashLife/hexadecimal.mc.gz", 18n],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30n],
];

/**
 * Runs the programs in turn, and checks that they agree.
 * @param {string} vida
 * @param {string} file
 * @param {bigint} steps
 * @param {string[]} algorithm bgolly's flags.
 */
function race(vida, file, steps, algorithm) {
  const commands = [
    [vida, "run", file, "--steps", `${steps}`, "--to", "summary"],
    [process.execPath, join(root, "benches/run-wasm.js"), file, `${steps}`],
    ...(bgolly ? [[bgolly, ...algorithm, "-i", `${steps}`, "-m", `${steps}`, file]] : []),
  ];
  const rounds = Array.from({ length: RUNS }, () =>
    commands.map(([program, ...args]) => timeProcess(program, ...args)),
  );
  const populations = rounds[0].map(
    ({ output }) => output.match(/^population: (\d+)/m)?.[1] ?? gollyPopulation(output),
  );
  if (new Set(populations).size > 1)
    throw new Error(`${file}: the populations differ: ${populations}`);
  const [native, wasm, golly] = [0, 1, 2].map((at) => ({
    seconds: median(rounds.map((round) => round[at]?.seconds ?? Number.NaN)),
    mib: rounds[0][at]?.mib ?? Number.NaN,
  }));
  const gains = [native, wasm].map(({ seconds }) => golly.seconds / seconds);
  const columns = [
    populations[0],
    ...[golly, native, wasm].map(
      ({ seconds, mib }) => `${figure(seconds, " s")}, ${figure(mib, " MiB")}`,
    ),
    ...gains.map((gain) => figure(gain, "x")),
  ];
  return { gains, columns };
}

export default async function () {
  const vida = nativeProgram("bin", "vida");
  const rows = [];
  if (existsSync(FOLDER)) {
    const products = [1, 1];
    for (const [name, power] of PATTERNS) {
      const { gains, columns } = race(vida, join(FOLDER, name), 2n ** power, [
        "-a",
        "HashLife",
        "-M",
        "2000",
      ]);
      rows.push([`${basename(name).split(".")[0]}, 2^${power}`, ...columns]);
      for (const at of [0, 1]) products[at] *= gains[at];
    }
    const means = products.map((product) => figure(product ** (1 / PATTERNS.length), "x"));
    rows.push(["geometric mean", "", "", "", "", ...means]);
  } else {
    console.log("Golly's patterns were not found (GOLLY_PATTERNS can name their folder).");
  }

  const { World } = await library();
  const soup = join(scratch, "plane.rle");
  writeFileSync(
    soup,
    World.random(0.5, { size: [2048, 2048], seed: 1, edges: "infinite" }).write("rle"),
  );
  for (const steps of [1000n, 20000n]) {
    rows.push([
      `2048x2048 soup, ${steps}`,
      ...race(vida, soup, steps, ["-a", "QuickLife"]).columns,
    ]);
  }
  const header = [
    "pattern, generation",
    "population",
    "bgolly",
    "native",
    "wasm in Node",
    "native",
    "wasm",
  ];
  table("Endless plane: time, peak memory, and speed against bgolly", header, rows);
}
