import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { World } from "./library.js";

test("the built wasm matches the reference in every order and with both edges", () => {
  const output = execFileSync("cargo", ["run", "--quiet", "--example", "oracle"], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seen = new Set();
  for (const { options, steps, start, end } of output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    const world = World.read(start, { ...options, from: "matrix" });
    world.step(steps);
    const found = world.cells(0, 0, ...world.size).join("");
    assert.ok(found === end.replaceAll("\n", ""), JSON.stringify({ ...options, size: world.size }));
    seen.add(`${options.order} ${options.edges}`);
    world.free();
  }
  assert.equal(seen.size, 6 * 2);
});
