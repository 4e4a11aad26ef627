import assert from "node:assert/strict";
import { test } from "node:test";
import { carry, lensOf, pointAt, whole } from "./camera";
import { isLive, liveCells, stroke, unpack } from "./cells";

test("cells are found where Go put them, in any region, when rows do not fill their bytes", () => {
  // .o... / ....o / o....
  const grid = unpack({ width: 5, height: 3, bits: btoa("\x02\x06") });
  assert.deepEqual(liveCells(grid), [
    { y: 0, x: 1 },
    { y: 1, x: 4 },
    { y: 2, x: 0 },
  ]);
  assert.deepEqual(liveCells(grid, { y: 1, x: -3, width: 7, height: 9 }), [{ y: 2, x: 0 }]);
  assert.deepEqual([isLive(grid, 2, 0), isLive(grid, 1, 5)], [true, false]);
});

test("a quick stroke leaves no gap", () => {
  assert.deepEqual(stroke({ y: 0, x: 3 }, { y: 1, x: 0 }), [
    { y: 0, x: 2 },
    { y: 1, x: 1 },
    { y: 1, x: 0 },
  ]);
});

const [BOARD, SCREEN] = [
  { width: 100, height: 50 },
  { width: 400, height: 200 },
];

test("zooming holds the point under the pointer", () => {
  const pixel = { y: 40, x: 300 };
  const lens = lensOf(carry(whole(BOARD), BOARD, SCREEN, pixel, pixel, 4), BOARD, SCREEN);
  assert.deepEqual([lens.scale, pointAt(lens, pixel)], [16, { y: 10, x: 75 }]);
});

test("the board cannot be dragged or zoomed out of sight", () => {
  const [corner, far] = [
    { y: 0, x: 0 },
    { y: 9000, x: 9000 },
  ];
  assert.deepEqual(lensOf(carry(whole(BOARD), BOARD, SCREEN, corner, far, 2), BOARD, SCREEN), { ...corner, scale: 8 });
  assert.deepEqual(carry(whole(BOARD), BOARD, SCREEN, corner, far, 0.1), whole(BOARD));
});
