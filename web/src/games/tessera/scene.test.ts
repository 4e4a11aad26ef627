import assert from "node:assert/strict";
import { test } from "node:test";
import type { View } from "../../wire/tessera";
import { cell, columns, view } from "./fixtures";
import { sceneOf } from "./scene";

const at = (now: View, phase: number, before = now) => sceneOf({ before, now, phase });

test("the snake glides across the seam, and its tail waits while it grows", () => {
  const before = view({ body: [cell(23, 5), cell(22, 5)], joints: [0] });
  const ends = (body: number[]) => {
    const { spine } = at(view({ body, joints: [] }), 0.25, before);
    return [spine[0]?.u, spine.at(-1)?.u];
  };
  assert.deepEqual(ends([cell(0, 5), cell(23, 5)]), [-0.25, -1.25]);
  assert.deepEqual(ends([cell(0, 5), cell(23, 5), cell(22, 5)]), [-0.25, -1.5]);
});

test("a snake that is cut to its head, or has bitten itself, is still drawn", () => {
  const cut = at(view({ body: [cell(7, 5)], joints: [] }), 0.5, view());
  assert.deepEqual([cut.spine, cut.facing], [[{ u: 7, v: 5.5 }], { u: 1, v: 0 }]);
  const bitten = at(view({ end: "bitten" }), 0.5, view());
  assert.deepEqual([bitten.head, bitten.bitten], [{ u: 6.5, v: 5.5 }, true]);
});

test("a wall grows in the tick after its join, and shrinks in the tick before its pinch", () => {
  const splits = (age: number) => {
    const now = view({ columns: columns({ split: 1, next: 0, changeIn: 36 - age }) });
    return [0, 0.5, 1].map((phase) => at(now, phase).splits[0]);
  };
  assert.deepEqual([0, 1, 34, 35].map(splits), [
    [0, 0.125, 0.25],
    [0.25, 0.25, 0.25],
    [0.25, 0.25, 0.25],
    [0.25, 0.125, 0],
  ]);
});

test("each column warns for the last 14 ticks before its own change", () => {
  const [calm, closing, opening] = [
    { split: 1, next: 0, changeIn: 15 },
    { split: 1, next: 0, changeIn: 14 },
    { next: -1, changeIn: 14 },
  ] as const;
  const scene = at(view({ columns: [calm, closing, opening].flatMap((column) => columns(column).slice(0, 1)) }), 0);
  assert.deepEqual([scene.closing, scene.opening], [[{ u: 1, split: 0.25 }], [{ u: 2, split: -0.25 }]]);
});

test("a diagonal joint is marked at its corner, and is urgent for its last 14 ticks", () => {
  const { joints } = at(view({ body: [cell(2, 1), cell(1, 1), cell(0, 0), cell(23, 9)], joints: [0, 15, 14] }), 1);
  assert.deepEqual(
    joints.map(({ at, urgent }) => [at.u, at.v, urgent]),
    [
      [1, 1, false],
      [24, 10, true],
    ],
  );
});

test("a pellet fades over its last 30 ticks", () => {
  const { pellets } = at(view({ pellets: [149, 30, 15].map((life, i) => ({ cell: i, life })) }), 0);
  assert.deepEqual(
    pellets.map(({ opacity }) => opacity),
    [1, 1, 0.5],
  );
});
