import assert from "node:assert/strict";
import { test } from "node:test";
import { Ray, Vector3 } from "three";
import type { Owner } from "../../scene";
import { cameraFor, rayThrough, spotOf } from "../../solid/camera";
import { AXES, type Slice, sliceThrough } from "../crystal";
import { CUBIC, cellOf, DIAMOND, LAVES, nameOf, sceneOf } from "../fixtures";
import { bodyOf, homePose, pick } from "./body";
import { partsOf, type Showing } from "./parts";

const cube = bodyOf(CUBIC);
const centreOf = (name: string) => cube.centres[cellOf(CUBIC, name)] ?? assert.fail(name);

/** Looks down on the cube from nearly over its middle column, aiming `aside` stone radii to the right of a point. */
function picked(name: string, aside: number, stones: Record<string, Owner> = {}, slice?: Slice): string {
  const target = new Vector3(aside * cube.stone, 0, 0).add(centreOf(name));
  const ray = new Ray(new Vector3(0.1, 0, 4.5)).lookAt(target);
  return nameOf(CUBIC, pick(cube, ray, sceneOf(CUBIC, stones).pieces, slice));
}

test("from home, every point of an empty lattice is in the picture and is picked where it is seen", () => {
  for (const body of [cube, bodyOf(DIAMOND), bodyOf(LAVES)]) {
    for (const axis of AXES) {
      const camera = cameraFor(body, homePose(axis), { width: 390, height: 480 });
      for (const [cell, centre] of body.centres.entries()) {
        const spot = spotOf(camera, centre);
        assert.ok(Math.max(Math.abs(spot.x), Math.abs(spot.y)) < 1);
        assert.equal(pick(body, rayThrough(camera, spot), new Map()), cell);
      }
    }
  }
});

test("a stone hides the points behind it, and not one drawn over it", () => {
  assert.equal(picked("2,2,0", 0, { "2,2,4": 0 }), "2,2,4");
  assert.equal(picked("2,2,4", 0, { "2,2,3": 0 }), "2,2,4");
  assert.equal(picked("2,2,3", 0.9, { "2,2,3": 0 }), "2,2,3");
});

test("a near miss counts, and a far one does not", () => {
  assert.equal(picked("4,2,4", 1.5), "4,2,4");
  assert.equal(picked("4,2,4", 2.5), "nothing");
});

test("nothing outside the slice takes a pick", () => {
  const slice = sliceThrough(CUBIC, 2, cellOf(CUBIC, "2,2,1"));
  assert.equal(picked("2,2,4", 0, { "2,2,4": 0, "2,2,2": 1 }, slice), "2,2,1");
  assert.equal(picked("4,4,4", 1.5, {}, slice), "nothing");
});

function partsIn(showing: Partial<Showing>) {
  const usual: Showing = {
    scene: sceneOf(CUBIC),
    hovered: null,
    slice: { axis: 2, level: 2 },
    sliced: false,
    faded: true,
  };
  return partsOf(cube, { ...usual, ...showing }, "moonlit", () => 1);
}

test("a slice dims other layers, but not the neighbours of a hovered point", () => {
  const parts = partsIn({ sliced: true, hovered: cellOf(CUBIC, "2,2,2") });
  const opacityAt = (name: string) => parts.find(({ from }) => from === centreOf(name))?.opacity;
  assert.deepEqual(["0,0,2", "2,2,3", "0,0,3", "0,0,4"].map(opacityAt), [1, 1, 0.36, 0.11]);
  assert.equal(parts.filter(({ shape }) => shape === "ring").length, 6);
});

test("only a bond between stones of one colour is coloured as a chain", () => {
  const parts = partsIn({ scene: sceneOf(CUBIC, { "0,0,0": 1, "0,0,1": 1, "0,0,2": 0 }) });
  const coloured = parts.filter(({ from, to, token }) => from !== to && token !== "board");
  assert.deepEqual(
    coloured.map(({ token }) => token),
    ["stone-light"],
  );
});
