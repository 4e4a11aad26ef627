import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import type { Cell, Movement, Piece, Route, Scene } from "../scene";
import { Arrivals } from "./arrivals";
import { trimmed } from "./curves";
import { newsIn } from "./news";
import { pathsOf } from "./routes";

/** A slide rightward, or leftward if the cells descend. */
function slide(kind: Route["kind"], ...cells: Cell[]): Route {
  const heading = (cells[1] ?? 0) > (cells[0] ?? 0) ? 2 : 6;
  const steps = cells.map((cell, i) => ({
    cell,
    from: i === 0 ? null : 8 - heading,
    to: i === cells.length - 1 ? null : heading,
  }));
  return { kind, steps };
}

const ROUTES = [
  slide("reach", 1, 2),
  slide("reach", 1, 2, 3),
  slide("reach", 1, 0),
  slide("reach", 1, 0, 3),
  slide("check", 5, 6),
];

function cellsOf(...args: Parameters<typeof pathsOf>): string[] {
  return pathsOf(...args).map((path) => path.map(({ cell }) => cell).join(" "));
}

test("a slide is one cord, however many squares it may stop on", () => {
  assert.deepEqual(cellsOf({ routes: ROUTES }, "reach", null), ["1 2 3", "1 0 3"]);
  assert.deepEqual(cellsOf({ routes: ROUTES }, "check", null), ["5 6"]);
});

test("every way to the hovered square stands out, and no other", () => {
  assert.deepEqual(cellsOf({ routes: ROUTES }, "aimed", 3), ["1 2 3", "1 0 3"]);
  assert.deepEqual(cellsOf({ routes: ROUTES }, "aimed", 2), ["1 2"]);
  assert.deepEqual(cellsOf({ routes: ROUTES }, "aimed", 6), []);
  assert.deepEqual(cellsOf({ routes: ROUTES }, "aimed", null), []);
});

test("a cord stops short of its ends, but not where it passes one again", () => {
  const curve = [0, 1, 2, 3, 0, -1, -2, -3].map((x) => new Vector3(x, 0, 0));
  assert.deepEqual(
    trimmed(curve, 1.5, 0.5).map(({ x }) => x),
    [2, 3, 0, -1, -2],
  );
});

function sceneWith(marks: Partial<Scene["marks"]>, selected: Cell | null = null): Scene {
  const movement: Movement = { movable: new Set(), reach: new Set(), checked: null, routes: [], selected };
  const bare = { pieces: new Map(), targets: new Set<Cell>(), preview: null, paths: [] };
  return { ...bare, marks: { last: [], pending: [], hint: [], ...marks }, movement };
}

test("the view turns to where a move ends, a hint starts or a man is chosen", () => {
  const before = sceneWith({ last: [1, 2] });
  assert.equal(newsIn(before, sceneWith({ last: [7, 2] })), 2, "a recapture");
  assert.equal(newsIn(before, sceneWith({ last: [1, 2], hint: [4, 5] })), 4);
  assert.equal(newsIn(before, sceneWith({ last: [1, 2] }, 0)), 0);
  assert.equal(newsIn(sceneWith({}, 3), sceneWith({}, 3)), undefined);
  assert.equal(newsIn(sceneWith({}, 3), sceneWith({})), undefined);
});

test("a man who takes another settles, and those who stay do not", () => {
  const man = (id: string): Piece => ({ owner: 0, art: { id, layers: [] } });
  const arrivals = new Arrivals();
  arrivals.note(new Map(["pawn", "rook"].map(man).entries()), true, 0);
  assert.equal(arrivals.settling, false);
  arrivals.note(new Map(["pawn", "queen"].map(man).entries()), true, 0);
  assert.deepEqual([arrivals.scaleOf(0, 0), arrivals.scaleOf(1, 0)], [1, 1.5]);
  arrivals.advance(1000);
  assert.equal(arrivals.settling, false);
});
