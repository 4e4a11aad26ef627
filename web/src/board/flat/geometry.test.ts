import assert from "node:assert/strict";
import { test } from "node:test";
import type { Layout } from "../../wire/diagram";
import { DOWN, HOME, onScreen, RIGHT, type Spot, slide, slidingAxes, UP, unroll } from "./cover";
import { GENUS2_SHOGI, KLEIN_CHESS, KLEIN_SHOGI, spotAt } from "./fixtures";
import { depthOf, frameOf, spotsOn } from "./frame";
import { planFor } from "./men/plan";
import { isLight, splitsOf, stationsOf, tearsOf } from "./men/squares";
import { conesOf } from "./outlines";

const WIDE = { width: 900, height: 400 };
const NARROW = { width: 360, height: 600 };

const nameAt = (layout: Layout, spots: readonly Spot[], x: number, y: number) => layout.names[spotAt(spots, x, y).cell];

test("past the Klein seam a shogi piece points the other way, and flipping turns it back", () => {
  const spots = unroll(KLEIN_SHOGI, HOME, 1);
  assert.equal(nameAt(KLEIN_SHOGI, spots, 9, 4), "9n");
  assert.equal(onScreen(spotAt(spots, 8, 4), UP), UP);
  assert.equal(onScreen(spotAt(spots, 9, 4), UP), DOWN);

  const flipped = unroll(KLEIN_SHOGI, HOME, 1, true);
  assert.equal(nameAt(KLEIN_SHOGI, flipped, 0, 0), "1r");
  assert.equal(nameAt(KLEIN_SHOGI, flipped, -1, 13), "9n");
  assert.equal(onScreen(spotAt(flipped, 0, 13), UP), DOWN);
  assert.equal(onScreen(spotAt(flipped, -1, 13), UP), UP);
});

test("equal colours touch across the mirrored seam of chess, and only there", () => {
  const spots = unroll(KLEIN_CHESS, HOME, 1);
  const light = (x: number, y: number) => isLight(KLEIN_CHESS, spotAt(spots, x, y).cell);
  assert.equal(light(0, 13), false, "a1 is dark");
  assert.equal(light(0, -1), light(0, 0));
  assert.notEqual(light(-1, 0), light(0, 0));
});

test("charts stand side by side in a wide pane, each with ghosts of the other", () => {
  const frame = frameOf(KLEIN_SHOGI, planFor(KLEIN_SHOGI, WIDE));
  const [first = [], second = []] = frame.charts.map((chart) =>
    spotsOn(chart, unroll(KLEIN_SHOGI, HOME, depthOf(frame))),
  );
  assert.equal(nameAt(KLEIN_SHOGI, first, 4, 9), "5j");
  assert.equal(nameAt(KLEIN_SHOGI, second, 4, 8), "5i");
  assert.equal(nameAt(KLEIN_SHOGI, second, 4, 18), "5a");
  assert.deepEqual([spotAt(first, 4, 9).ghost, spotAt(second, 4, 9).ghost], [true, false]);
  assert.equal(splitsOf(KLEIN_SHOGI, [spotAt(first, 4, 0), spotAt(first, 4, 8), spotAt(first, 4, 9)]), "M4 9h1");

  const [left, right] = frame.charts.map(({ box, at }) => ({ x: box.x + at.x, y: box.y + at.y, width: box.width }));
  assert.ok(left && right && left.y === right.y && left.x + left.width < right.x);
});

test("a narrow pane has one column, and a second row of ghosts takes only spare room", () => {
  assert.equal(planFor(KLEIN_SHOGI, NARROW).charts, 1);
  assert.equal(planFor(KLEIN_CHESS, WIDE).charts, 1);
  assert.deepEqual(planFor(KLEIN_CHESS, WIDE).ghosts, { x: 2, y: 1 });
  assert.deepEqual(planFor(KLEIN_CHESS, { width: 360, height: 566 }).ghosts, { x: 1, y: 1 });
});

test("however the board is slid, flipped and cut, every cell is shown once", () => {
  for (const layout of [KLEIN_CHESS, KLEIN_SHOGI, GENUS2_SHOGI]) {
    for (let n = -20; n <= 20; n++) {
      const frame = frameOf(layout, planFor(layout, n % 3 ? WIDE : NARROW));
      const spots = unroll(layout, slide(layout, HOME, { x: 3 * n, y: n }), depthOf(frame), n % 2 === 0);
      const own = frame.charts.flatMap((chart) => spotsOn(chart, spots)).filter((spot) => !spot.ghost);
      assert.deepEqual(
        own.map((spot) => spot.cell).sort((a, b) => a - b),
        [...layout.names.keys()],
      );
    }
  }
});

test("on genus two the ghosts are torn apart at each cone point, wherever it has slid to", () => {
  assert.deepEqual(slidingAxes(GENUS2_SHOGI), { x: false, y: true });
  const home = unroll(GENUS2_SHOGI, HOME, 1);
  assert.deepEqual(
    [2, 3, 5, 6].map((y) => nameAt(GENUS2_SHOGI, home, 9, y)),
    ["9c", "9m", "9o", "9g"],
  );
  assert.deepEqual(new Set(conesOf(GENUS2_SHOGI, home)), new Set(GENUS2_SHOGI.cones));

  for (let y = -18; y <= 18; y++) {
    const spots = unroll(GENUS2_SHOGI, { x: 0, y }, 1);
    const cones = conesOf(GENUS2_SHOGI, spots).filter(({ y }) => y >= 0 && y <= 18);
    const tears = tearsOf(GENUS2_SHOGI, spots).match(/M[^M]+/g);
    assert.deepEqual(new Set(tears), new Set(cones.map(({ x, y }) => `M${x === 0 ? -1 : x} ${y}h1`)));
    for (let row = 0; row < 18; row++) {
      assert.equal(spotAt(spots, 9, row).cell, GENUS2_SHOGI.next[8 * spotAt(spots, 8, row).cell + RIGHT]);
    }
  }
  assert.equal(tearsOf(KLEIN_SHOGI, unroll(KLEIN_SHOGI, { x: 4, y: 7 }, 2)), "");
});

test("a seam that runs beside both charts has arrowheads on each", () => {
  const ranksGToL = [6, 7, 8, 9, 10, 11].map((row) => 9 * row);
  assert.deepEqual(stationsOf(ranksGToL, GENUS2_SHOGI), [1.5, 4.5]);
});
