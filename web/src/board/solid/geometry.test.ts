import assert from "node:assert/strict";
import { test } from "node:test";
import { Triangle, Vector3 } from "three";
import { chevronsOn, curveAlong, curveThrough, freeEdgesOf } from "./curves";
import { fiveOn, formFor, layoutOf, SURFACES } from "./fixtures";
import { indicesOf } from "./mesh";

function assertNear(a: Vector3 | undefined, b: Vector3 | undefined, what: string): void {
  assert.ok(a && b && a.distanceTo(b) < 1e-6, `${what}: ${a?.toArray()} is not ${b?.toArray()}`);
}

for (const surface of SURFACES) {
  const { chart, layout } = formFor(surface, 15);

  test(`${surface}: the two arrows of each seam are one curve in space`, () => {
    assert.equal(2 * layout.seams.length + freeEdgesOf(layout).length, 4);
    for (const { arrows } of layout.seams) {
      const twin = curveAlong(chart, arrows[1]);
      for (const [i, point] of curveAlong(chart, arrows[0]).entries()) assertNear(point, twin[i], `sample ${i}`);
    }
  });

  test(`${surface}: a five is unbroken`, () => {
    const ways = fiveOn(surface).map((step) => curveThrough(chart, step));
    for (let i = 1; i < ways.length; i++) assertNear(ways[i - 1]?.at(-1), ways[i]?.[0], `step ${i}`);
  });

  test(`${surface}: the smallest and largest boards have finite geometry and stones of a like size`, () => {
    for (const size of [5, 20]) {
      const { chart, layout, mesh, frames } = formFor(surface, size);
      for (const [name, { array }] of Object.entries(mesh.attributes)) assert.ok(array.every(Number.isFinite), name);
      const chevrons = layout.seams.flatMap((seam, i) => chevronsOn(chart, seam, i + 1, 0.05)).flat();
      assert.ok(chevrons.every((point) => Number.isFinite(point.length())));
      assert.ok(frames.every(({ front }) => Math.abs(front.length() - 1) < 1e-9));
      const radii = frames.map(({ radius }) => radius);
      assert.ok(Math.max(...radii) <= Math.min(0.12, 3.5001 * Math.min(...radii)));
    }
  });
}

test("on the plane, frames and triangles face the viewer and stones nearly touch", () => {
  const { frames, mesh } = formFor("plane", 10);
  for (const { front, up, radius } of frames) {
    assertNear(front, new Vector3(0, 0, 1), "front");
    assertNear(up, new Vector3(0, 1, 0), "up");
    // The half diagonal is 1, so a side is √2.
    assert.ok(Math.abs(radius - (0.45 * Math.SQRT2) / 10) < 1e-9);
  }
  const [a = 0, b = 0, c = 0] = indicesOf(mesh, 37, 100);
  const triangle = new Triangle().setFromAttributeAndIndices(mesh.getAttribute("position"), a, b, c);
  assertNear(triangle.getNormal(new Vector3()), new Vector3(0, 0, 1), "winding");
});

test("the front of the sphere is its outside", () => {
  assert.ok(formFor("sphere", 9).frames.every(({ front, centre }) => front.dot(centre) > 0.95));
});

test("the Möbius strip's free edges are the top and the bottom", () => {
  assert.deepEqual(
    freeEdgesOf(layoutOf("mobius", 9)).map(({ side }) => side),
    [0, 4],
  );
});
