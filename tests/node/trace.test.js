import assert from "node:assert/strict";
import { test } from "node:test";
import { channels, colourOfAge, OLDEST } from "../../www/palettes.js";
import { MOST_POINTS, Trace } from "../../www/worker/trace.js";

/** Takes `[generation, population, changes]` for each state. */
function traced(states) {
  const trace = new Trace();
  for (const [generation, population, changes = 0] of states) {
    trace.record({ generation: BigInt(generation), population: BigInt(population), changes });
  }
  return trace.points;
}

const drawn = (...states) =>
  traced(states)
    .map(({ generation, population }) => `${generation}:${population}`)
    .join(" ");

test("a long run stays small, and keeps its start, its peak and its latest steps", () => {
  const points = traced(Array.from({ length: 20_000 }, (_, at) => [at, at === 777 ? 99 : at % 5]));
  assert.ok(points.length <= MOST_POINTS);
  assert.equal(points[0].generation, 0n);
  assert.ok(points.some(({ high }) => high === 99n));
  assert.equal(points.at(-1000).generation, 19_000n);
});

test("going back keeps the future, until an edit or a step replaces it", () => {
  const back = [
    [0, 5],
    [1, 6],
    [2, 7],
    [3, 8],
    [1, 6, 1],
  ];
  assert.equal(drawn(...back), "0:5 1:6 2:7 3:8");
  assert.equal(drawn(...back, [1, 9, 2]), "0:5 1:9");
  assert.equal(drawn(...back, [4, 2, 1]), "0:5 1:6 4:2");
});

test("every palette of ages can be read by lightness alone", () => {
  const light = ([red, green, blue]) =>
    0.21 * red ** 2.2 + 0.72 * green ** 2.2 + 0.07 * blue ** 2.2;
  for (const name of ["forest", "ember", "dusk"]) {
    for (const board of ["#fffefb", "#141b22"]) {
      const contrast = (age) =>
        Math.abs(light(colourOfAge(name, board, age)) - light(channels(board)));
      for (let age = 1; age < OLDEST; age *= 2) assert.ok(contrast(age) > contrast(2 * age));
    }
  }
});
