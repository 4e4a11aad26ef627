import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, LEFT, RIGHT, unroll } from "./flat/cover";
import { cellNamed, KLEIN_CHESS as LAYOUT, slideFrom, spotAt } from "./flat/fixtures";
import { arrowsOf } from "./flat/men/arrows";
import { departureOf, startOf } from "./flat/men/glide";
import { acrossSeams, type Steps, shortest } from "./routes";
import type { Owner, Scene } from "./scene";

const UP_RIGHT = 1;
const SPOTS = unroll(LAYOUT, HOME, 1);

const cell = (name: string) => cellNamed(LAYOUT, name);
const spelt = (routes: readonly Steps[]) =>
  routes.map((steps) => steps.map((step) => LAYOUT.names[step.cell]).join(" ")).sort();

/** The routes to each cell of a ray on an empty board, which ends where it comes back to its start. */
function ray(name: string, direction: number): Steps[] {
  const length = slideFrom(LAYOUT, name, direction, 200).findIndex((step, i) => i > 0 && step.cell === cell(name));
  return Array.from({ length: length - 1 }, (_, i) => slideFrom(LAYOUT, name, direction, i + 1));
}

function sceneOf(men: Record<string, Owner>, last: string[], route?: Steps): Scene {
  const none = new Set<number>();
  const routes = route ? [{ kind: "last" as const, steps: route }] : [];
  return {
    pieces: new Map(Object.entries(men).map(([name, owner]) => [cell(name), { owner }])),
    targets: none,
    preview: null,
    marks: { last: last.map(cell), pending: [], hint: [] },
    paths: [],
    movement: { movable: none, selected: null, reach: none, checked: null, routes },
  };
}

test("a rook on a ring is shown the short way to each square, and one arrow through the seam", () => {
  const routes = shortest([...ray("g4", LEFT), ...ray("g4", RIGHT)]);
  assert.equal(routes.length, 7);
  assert.ok(routes.every((steps) => steps.length <= 5));
  assert.deepEqual(spelt(acrossSeams(LAYOUT, routes)), ["g4 h4 a4 b4 c4"]);
});

test("a bishop with the run of the Klein bottle is followed only across the first seams", () => {
  const routes = shortest([1, 3, 5, 7].flatMap((direction) => ray("b13", direction)));
  assert.equal(routes.length, 83);
  const clear = acrossSeams(LAYOUT, routes);
  assert.deepEqual(spelt(clear), ["b13 a12 h11", "b13 a14 a1", "b13 c12 d11 e10 f9 g8 h7 a6", "b13 c14 e1"]);
  assert.ok(clear.every((steps) => steps.at(-1)?.to === null));
});

test("an arrow through a mirror runs straight on into the ghost, and comes in mirrored", () => {
  const { line, heads } = arrowsOf(LAYOUT, [slideFrom(LAYOUT, "c14", UP_RIGHT, 1)], SPOTS);
  const borders = line.match(/M[^L]+/g)?.sort();
  assert.deepEqual(borders, ["M3 0", "M3 0", "M5 14", "M5 14"]);
  assert.deepEqual(heads.match(/M[^L]+/g), ["M3.4 -0.4", "M4.6 13.6"]);
});

test("a man glides in from beyond the seam that it crossed, or else straight from its square", () => {
  const e1 = spotAt(SPOTS, 4, 13);
  const across = sceneOf({ e1: 1 }, ["b13", "e1"], slideFrom(LAYOUT, "b13", UP_RIGHT, 2));
  assert.deepEqual(startOf(LAYOUT, across, cell("b13"), e1), { x: 2, y: 2 });

  const inside = sceneOf({ e1: 1 }, ["f3", "e1"]);
  assert.deepEqual(startOf(LAYOUT, inside, cell("f3"), e1), { x: 1, y: -2 });
  assert.deepEqual(startOf(LAYOUT, inside, cell("f3"), spotAt(SPOTS, 3, -1)), { x: -1, y: -2 });
});

test("only a move just made glides", () => {
  const first = sceneOf({ e4: 1, e7: 0 }, ["e2", "e4"]);
  const second = sceneOf({ e4: 1, e5: 0 }, ["e7", "e5"]);
  assert.equal(departureOf(first, second), cell("e7"));
  assert.equal(departureOf(second, second), undefined);
  assert.equal(departureOf(second, first), undefined);
  assert.equal(departureOf(first, sceneOf({ e4: 1, e7: 0, a3: 0 }, ["a3"])), undefined);
});
