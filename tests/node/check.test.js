import assert from "node:assert/strict";
import { test } from "node:test";
import { check, testBoard } from "../../www/pkg/vida.js";
import { World } from "./library.js";

test("a report holds the wrong cell, its boards and its causes", () => {
  const report = check(".*.\n.*.\n.*.\n\n.*.\n.*.\n.*.\n", "conway");
  assert.deepEqual([report.verdict, report.step, report.cell], ["wrong", 1, [0, 1]]);
  assert.deepEqual(report.difference?.expected, ["000", "111", "000"]);
  assert.equal(report.causes[0].id, "never-updated");
  assert.equal(report.understood.alive, "*");
  assert.equal(World.read(report.start).population, 3n);
});

test("sentences and refusals are translated", () => {
  assert.equal(check("..\n..\n\n..\n..\n", "zigzag", () => "hola").summary, "hola");
  assert.throws(() => check("", "conway", () => "buit"), { message: "buit" });
});

test("the test board comes in the form of its feed", () => {
  assert.match(testBoard("zigzag").text, /^8 3\n/);
  const { board, second } = testBoard("conway", "data");
  assert.notEqual(board.length, board[0].length);
  assert.equal(second?.board.length, second?.board[0].length);
});
