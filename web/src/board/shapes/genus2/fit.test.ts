import assert from "node:assert/strict";
import { test } from "node:test";
import { Box3, Ray, Triangle, Vector3 } from "three";
import type { Patch } from "../shapes";
import { distance, type Vec } from "../vector";
import { project } from "./field";
import { fit } from "./fit";
import { type Fitting, patchOf } from "./fitting";
import { CHESS, goOf, SHOGI } from "./fixtures";
import { type Gluing, netOf, waistOf } from "./net";

const GO_SIZES = [3, 4, 5, 6, 7, 8, 10, 11, 12, 13]; // Go at 9 has shogi's board
/** Fitting a board takes about a second, so only the extremes and an even size are fitted. */
const FITTED_GO_SIZES = [3, 4, 13];

function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

test("the waist is read from the step table", () => {
  assert.deepEqual(waistOf(CHESS), { half: 7, first: 2, count: 2 });
  assert.deepEqual(waistOf(goOf(13)), { half: 13, first: 4, count: 5 });
});

test("every board's net is a closed surface of genus two, with two cone points", () => {
  for (const gluing of [SHOGI, CHESS, ...GO_SIZES.map(goOf)]) {
    let made = 0;
    const { vertices, quads } = netOf(gluing, 2, () => made++);
    const edges = tally(quads.flatMap((quad) => quad.map((from, i) => [from, quad[(i + 1) % 4]].sort().join())));
    assert.equal(vertices.length - edges.size + quads.length, -2);
    assert.deepEqual(new Set(edges.values()), new Set([2]));
    assert.deepEqual(
      [...tally(quads.flat()).values()].filter((count) => count !== 4),
      [8, 8],
    );
  }
});

/** Two to a quad. Vertices that the net shares are the same objects. */
function trianglesOf({ quads }: Fitting): Triangle[] {
  const points = new Map(quads.flat().map((place) => [place, new Vector3(...place)]));
  const triangle = (...corners: Vec[]) => new Triangle(...corners.map((place) => points.get(place)));
  return quads.flatMap(([a, b, c, d]) => [triangle(a, b, d), triangle(d, b, c)]);
}

function pierces({ a, b, c }: Triangle, other: Triangle): boolean {
  const hits = (from: Vector3, to: Vector3): boolean => {
    if ([other.a, other.b, other.c].some((corner) => corner === from || corner === to)) return false;
    const hit = new Ray(from).lookAt(to).intersectTriangle(other.a, other.b, other.c, false, new Vector3());
    return hit !== null && hit.distanceTo(from) < to.distanceTo(from);
  };
  return hits(a, b) || hits(b, c) || hits(c, a);
}

/** Sweeps along x, so that only triangles whose boxes meet are compared. */
function crossings(triangles: Triangle[]): number {
  const boxed = triangles
    .map((triangle) => ({ triangle, box: new Box3().setFromPoints([triangle.a, triangle.b, triangle.c]) }))
    .sort((a, b) => a.box.min.x - b.box.min.x);
  let found = 0;
  for (const [i, { triangle, box }] of boxed.entries()) {
    for (let j = i + 1, other = boxed[j]; other && other.box.min.x <= box.max.x; other = boxed[++j]) {
      if (!box.intersectsBox(other.box)) continue;
      if (pierces(triangle, other.triangle) || pierces(other.triangle, triangle)) found++;
    }
  }
  return found;
}

function cellAreas({ width, height }: Gluing, { columns }: Fitting, triangles: Triangle[]): number[] {
  const cuts = columns / width;
  const areas = new Array<number>(width * height).fill(0);
  for (const [i, triangle] of triangles.entries()) {
    const cell = Math.floor((i >> 1) / columns / cuts) * width + Math.floor(((i >> 1) % columns) / cuts);
    areas[cell] = (areas[cell] ?? 0) + triangle.getArea();
  }
  return areas;
}

/** The place of a point in a cell, from 0 to 1 each way. */
function placeIn({ width, height }: Gluing, at: Patch, cell: number, x: number, y: number): Vec {
  return at(((cell % width) + x) / width, (Math.floor(cell / width) + y) / height);
}

function assertSound(gluing: Gluing, fitting: Fitting, [least, most]: [number, number]): void {
  const at = patchOf(fitting);
  for (let cell = 0; cell < gluing.width * gluing.height; cell++) {
    const [right = -1, below = -1] = [gluing.next[8 * cell + 2], gluing.next[8 * cell + 4]];
    for (const share of [0, 0.3, 0.71, 1]) {
      const acrossSide = distance(placeIn(gluing, at, cell, 1, share), placeIn(gluing, at, right, 0, share));
      const acrossFoot = distance(placeIn(gluing, at, cell, share, 1), placeIn(gluing, at, below, share, 0));
      assert.ok(Math.max(acrossSide, acrossFoot) < 1e-6, `cell ${cell} shares its edges with its neighbours`);
    }
  }
  const triangles = trianglesOf(fitting);
  for (const triangle of triangles) {
    const outward = new Vector3(...project(triangle.getMidpoint(new Vector3()).toArray()).normal);
    assert.ok(triangle.getNormal(new Vector3()).dot(outward) > 0, "a triangle faces inward");
  }
  assert.equal(crossings(triangles), 0);
  const areas = cellAreas(gluing, fitting, triangles);
  const spread = Math.round((10 * Math.max(...areas)) / Math.min(...areas)) / 10;
  assert.ok(spread >= least && spread <= most, `the largest cell is ${spread} times the smallest`);
}

test("shogi's board fits the shape, with its landmarks where they belong", () => {
  const fitting = fit(SHOGI);
  assertSound(SHOGI, fitting, [1.5, 1.5]);
  const at = patchOf(fitting);
  const cones = [at(0, 3 / 18), at(0, 6 / 18)].sort((a, b) => a[1] - b[1]);
  const landmarks: [string, Vec | undefined, Vec][] = [
    ["the lower cone point", cones[0], [0, -2.78, 0]],
    ["the upper cone point", cones[1], [0, 2.78, 0]],
    ["5e", at(0.5, 4.5 / 18), [0, 0, -2.42]],
    ["5a", at(0.5, 0.5 / 18), [3.36, 0.24, -0.83]],
  ];
  for (const [name, place, wanted] of landmarks) {
    assert.ok(place && distance(place, wanted) < 0.05, `${name} is at ${place}`);
  }
});

test("the chess board fits the shape", () => assertSound(CHESS, fit(CHESS), [1.5, 1.5]));

for (const size of FITTED_GO_SIZES) {
  test(`a Go board of ${size} fits the shape`, () => assertSound(goOf(size), fit(goOf(size)), [1.2, 1.7]));
}

test("triangles that cut each other are noticed", () => {
  const flat = new Triangle(new Vector3(0, 0, 0), new Vector3(4, 0, 0), new Vector3(0, 4, 0));
  const upright = new Triangle(new Vector3(1, 1, -1), new Vector3(1, 1, 1), new Vector3(9, 9, 1));
  assert.equal(crossings([flat, upright]), 1);
});
