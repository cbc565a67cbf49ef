/** Checking a transcript of 100 boards of 100 by 100. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, library, median, nativeProgram, scratch, table, timeProcess } from "./harness.js";

const RUNS = 5;

export default async function checking() {
  const vida = nativeProgram("bin", "vida");
  const { World, check } = await library();
  const world = World.random(0.4, { size: [100, 100], seed: 1 });
  const boards = Array.from({ length: 100 }, () => {
    const board = world.write("matrix");
    world.step(1);
    return board;
  });
  const digits = boards.join("\n");
  const transcripts = {
    "0 and 1": digits,
    "True and False": digits.replaceAll("0", "False").replaceAll("1", "True"),
    "No line between boards": boards.join(""),
    "Last board wrong": [...boards.slice(0, -1), boards[0]].join("\n"),
  };
  const rows = Object.entries(transcripts).map(([name, text]) => {
    const file = join(scratch, "transcript.txt");
    writeFileSync(file, text);
    const inWasm = Array.from({ length: RUNS }, () => {
      const start = performance.now();
      if (check(text, "conway").understood.boards !== 100) throw new Error(`${name} was misread`);
      return (performance.now() - start) / 1000;
    });
    // A wrong verdict ends with status 1, which timeProcess would take for a failure.
    const script = '"$0" check "$1" --exercise conway; [ $? -lt 2 ]';
    const native = inWasm.map(() => timeProcess("sh", "-c", script, vida, file).seconds);
    return [name, figure(median(native), " s"), figure(median(inWasm), " s")];
  });
  table("Checking 100 boards of 100x100", ["Transcript", "vida check", "wasm in Node"], rows);
}
