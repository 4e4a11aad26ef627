import assert from "node:assert/strict";
import { test } from "node:test";
import { Orientation, stride } from "./orientation";

const standard = { width: 15, height: 10, wrap: false, rocks: [], seats: 2 };
const four = { ...standard, width: 21, height: 21, seats: 4 };

test("upright, each seat has its own first tower at the bottom left and shoots upward", () => {
  for (const [field, seat, tower, forward, spot] of [
    [standard, 0, { x: 1, y: 2 }, "E", { x: 2, y: 13 }],
    [standard, 1, { x: 13, y: 7 }, "W", { x: 2, y: 13 }],
    [four, 0, { x: 1, y: 8 }, "E", { x: 8, y: 19 }],
    [four, 1, { x: 12, y: 1 }, "S", { x: 8, y: 19 }],
    [four, 2, { x: 19, y: 12 }, "W", { x: 8, y: 19 }],
    [four, 3, { x: 8, y: 19 }, "N", { x: 8, y: 19 }],
  ] as const) {
    const orientation = new Orientation(field, seat);
    assert.deepEqual(orientation.toScreen(tower), spot);
    assert.deepEqual(orientation.toBoard(spot), tower);
    assert.equal(orientation.headingToward({ x: 0.3, y: -1 }, ["N", "E", "S", "W"]), forward);
  }
});

test("a drag takes a diagonal only where the match has them", () => {
  const orientation = new Orientation(standard, null);
  assert.equal(orientation.headingToward({ x: -1, y: -0.8 }, ["N", "E", "S", "W"]), "W");
  assert.equal(orientation.headingToward({ x: -1, y: -0.8 }, ["N", "NW", "W"]), "NW");
});

test("a move over the seam is drawn as one row", () => {
  assert.deepEqual(stride({ x: 3, y: 0 }, { x: 4, y: 9 }), { x: 1, y: -1 });
  assert.deepEqual(stride({ x: 3, y: 9 }, { x: 3, y: 0 }), { x: 0, y: 1 });
});
