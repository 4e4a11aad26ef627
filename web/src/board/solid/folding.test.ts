import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { goOf } from "../shapes/genus2/fixtures";
import { cameraFor, homePose, spotOf } from "./camera";
import { placeOf } from "./chart";
import { curvesOf, lipsOf } from "./curves";
import { CHESS_BOARDS, fiveOn, formFor, formOfBoard, genusTwoOf, layoutOf, SHOGI_BOARDS, SURFACES } from "./fixtures";
import { Folding } from "./folding";
import type { Form } from "./form";

const BOARDS = [
  ...SURFACES.map((surface) => layoutOf(surface, 9)),
  genusTwoOf(goOf(5)),
  ...Object.values(CHESS_BOARDS),
  ...Object.values(SHOGI_BOARDS),
].filter(({ seams }) => seams.length > 0);

const PHONE = { width: 360, height: 300 };

/** The furthest that any cell moves from one form to the other. */
function travel(from: Form, to: Form): number {
  return Math.max(
    ...from.frames.map(({ centre }, cell) => centre.distanceTo(to.frames[cell]?.centre ?? new Vector3())),
  );
}

for (const layout of BOARDS) {
  const { width, height } = layout;
  const name = `${layout.surface}, ${width} by ${height}`;
  const folded = formOfBoard(layout);
  const pose = homePose(folded.chart);
  const folding = new Folding(folded);
  const at = (share: number, flipped = false) => folding.formAt(share, pose.turn, flipped);

  test(`${name}: it starts as the flat board, square on and the same way up`, () => {
    const toView = pose.turn.clone().invert();
    for (const flipped of [false, true]) {
      const side = ((flipped ? -1 : 1) * 2) / Math.hypot(width, height);
      const { frames } = at(0, flipped);
      const middle = placeOf(at(0, flipped).chart, width / 2, height / 2);
      for (const [cell, { centre, front, radius }] of frames.entries()) {
        const want = new Vector3((cell % width) + 0.5 - width / 2, height / 2 - Math.floor(cell / width) - 0.5, 0);
        assert.ok(centre.clone().applyQuaternion(toView).distanceTo(want.multiplyScalar(side)) < 1e-6, `cell ${cell}`);
        assert.ok(front.clone().applyQuaternion(toView).z > 0.999999);
        assert.ok(Math.abs(radius - 0.45 * Math.abs(side)) < 1e-6);
      }
      assert.ok(middle.length() < 1e-6);
    }
  });

  test(`${name}: it ends as the shape, with no jump`, () => {
    assert.equal(at(1), folded);
    const nearly = at(0.9999);
    assert.ok(travel(nearly, folded) < 0.004, `${travel(nearly, folded)}`);
    for (const [cell, { front, radius }] of nearly.frames.entries()) {
      const end = folded.frames[cell];
      assert.ok(end && front.dot(end.front) > 0.98 && Math.abs(radius / end.radius - 1) < 0.01, `cell ${cell}`);
    }
  });

  test(`${name}: on the way it is finite, smooth and in the picture`, () => {
    for (const share of [0, 0.2, 0.4, 0.6, 0.8, 0.95]) {
      const next = at(share + 0.001);
      const form = at(share);
      assert.ok(travel(form, next) < 0.02, `${travel(form, next)} at ${share}`);
      for (const key of ["position", "normal"]) assert.ok(form.mesh.getAttribute(key).array.every(Number.isFinite));
      const camera = cameraFor(form.chart, pose, PHONE);
      for (const point of layout.seams.flatMap((seam) => lipsOf(form.chart, seam)).flat()) {
        const { x, y } = spotOf(camera, point);
        assert.ok(Math.abs(x) < 1 && Math.abs(y) < 1, `a seam leaves the picture at ${share}`);
      }
    }
  });

  test(`${name}: its seams meet only at the end, but for a tube's, which is closed before it is bent`, () => {
    const open = (share: number) => layout.seams.filter((seam) => lipsOf(at(share).chart, seam).length > 1).length;
    const all = layout.seams.length;
    const late = ["torus", "klein"].includes(layout.surface) ? 1 : all;
    assert.deepEqual([0, 0.5, 0.95, 1].map(open), [all, all, late, 0]);
  });
}

test("a five is cut where it crosses an open seam, and whole once that is closed", () => {
  const folded = formFor("mobius", 15);
  const folding = new Folding(folded);
  const pieces = (share: number) =>
    curvesOf(folding.formAt(share, homePose(folded.chart).turn, false).chart, fiveOn("mobius")).length;
  assert.deepEqual([0, 0.9, 1].map(pieces), [2, 2, 1]);
});
