import assert from "node:assert/strict";
import { test } from "node:test";
import { Ray, Vector3 } from "three";
import { cameraFor, homePose, orbited, rayThrough, spotOf, zoomed } from "./camera";
import { placeOf } from "./chart";
import { formFor, SURFACES } from "./fixtures";
import { poseFacing } from "./form";

const PHONE = { width: 360, height: 640 };

for (const surface of SURFACES) {
  const form = formFor(surface, 9);
  const home = homePose(form.chart);

  test(`${surface}: every cell can be picked once it is faced`, () => {
    for (const [cell, { centre }] of form.frames.entries()) {
      const camera = cameraFor(form.chart, poseFacing(form, zoomed(home, 2), PHONE, cell), PHONE);
      const spot = spotOf(camera, centre);
      assert.ok(Math.abs(spot.x) < 1 && Math.abs(spot.y) < 1, `cell ${cell} is in the box`);
      assert.equal(form.picker.pick(rayThrough(camera, spot), [], form.picker.isBuried(cell)), cell);
    }
  });

  test(`${surface}: the shape fills a tall or a wide box without leaving it`, () => {
    for (const box of [PHONE, { width: 900, height: 300 }]) {
      const camera = cameraFor(form.chart, orbited(home, 0.7, -0.4), box);
      const reach = Math.max(...form.chart.outline.flatMap((point) => spotOf(camera, point).toArray().map(Math.abs)));
      assert.ok(reach > 0.8 && reach < 1, `it reaches ${reach}`);
    }
  });
}

test("the whole cell is the target, on both faces, and nothing beyond the board", () => {
  const { chart, picker } = formFor("plane", 9);
  for (const face of [1, -1]) {
    const pickAt = (x: number, y: number) =>
      picker.pick(new Ray(placeOf(chart, x, y).setZ(face), new Vector3(0, 0, -face)), [], false);
    assert.deepEqual([pickAt(2.02, 1.02), pickAt(2.98, 1.98), pickAt(3.02, 1.98)], [11, 11, 12]);
  }
  assert.equal(picker.pick(new Ray(new Vector3(2, 0, 1), new Vector3(0, 0, -1)), [], false), null);
});

test("a stone's body picks its own cell, not the one behind it", () => {
  const { picker } = formFor("plane", 9);
  const skimming = new Ray(new Vector3(-3, 0, 0.43)).lookAt(new Vector3(0.15, 0, 0));
  assert.equal(picker.pick(skimming, [], false), 41);
  assert.equal(picker.pick(skimming, [[40, { owner: 0 }]], false), 40);
});

test("the far side of a see-through sphere is not picked by accident", () => {
  const { picker, frames } = formFor("sphere", 9);
  const eye = new Vector3(0, 0, 4.5);
  for (const { centre } of frames) {
    const ray = new Ray(eye).lookAt(centre);
    assert.equal(picker.pick(ray, [], true), picker.pick(ray, [], false));
  }
});

test("zooming keeps the point under the pointer still", () => {
  const { chart } = formFor("torus", 9);
  const point = placeOf(chart, 3, 3);
  const before = spotOf(cameraFor(chart, homePose(chart), PHONE), point);
  const after = spotOf(cameraFor(chart, zoomed(homePose(chart), 3, before), PHONE), point);
  assert.ok(after.distanceTo(before) < 1e-9);
});
