import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./library.js";

const read = (body) => World.read(`x = 3, y = 3\n${body}!`);

test("fate names a spaceship, and leaves the world alone", () => {
  const glider = read("bo$2bo$3o");
  const ship = { kind: "spaceship", from: 0n, period: 4, down: 1, right: 1, speed: "c/4" };
  assert.deepEqual(glider.fate(), ship);
  assert.equal(glider.generation, 0n);
});

test("fate says how far it looked, and refuses a bad bound", () => {
  const pentomino = read("b2o$2o$bo");
  assert.deepEqual(pentomino.fate(20), { kind: "unknown", steps: 20 });
  assert.deepEqual(pentomino.fate(20, 0), { kind: "unknown", steps: 0 });
  assert.throws(() => pentomino.fate(-1), /steps must be 0 or more/);
  assert.throws(() => pentomino.fate(2 ** 30), /at most 2\^22/);
});
