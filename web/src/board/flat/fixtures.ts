// Boards for the tests, glued as the rules of chess and shogi describe them.
import assert from "node:assert/strict";
import type { Layout } from "../../wire/diagram";
import { type Cell, type Direction, offsetOf, type PathStep, reverse } from "../scene";
import { DOWN, LEFT, RIGHT, type Spot, step, UP, type Walker } from "./cover";

const SWAPS_SIDES = 4;
const SWAPS_ENDS = 6;

type Place = [x: number, y: number, twist: number];

/** `across` says where a step off the diagram comes in. Seams are given only as far as `gluedAxes` reads them. */
function glued(
  board: Pick<Layout, "ground" | "chartHeight" | "columns" | "rows">,
  across: (x: number, y: number) => Place,
): Layout {
  const [width, height] = [board.columns.length, board.rows.length];
  const names = board.rows.flatMap((row) => board.columns.map((column) => column + row));
  const corner = { x: 0, y: 0 };
  const arrow = (side: Direction) => ({ side, tail: corner, head: corner });
  const seams: Layout["seams"] = [{ arrows: [arrow(LEFT), arrow(RIGHT)] }, { arrows: [arrow(UP), arrow(DOWN)] }];
  const layout: Layout = { ...board, surface: "", width, height, names, seams, cones: [], next: [], twists: [] };
  for (const cell of names.keys()) {
    for (const direction of [UP, RIGHT, DOWN, LEFT]) {
      const [dx, dy] = offsetOf(direction);
      const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
      const [toX, toY, twist] = x < 0 || y < 0 || x >= width || y >= height ? across(x, y) : [x, y, 0];
      layout.next[8 * cell + direction] = ((toY + height) % height) * width + ((toX + width) % width);
      layout.twists[8 * cell + direction] = twist;
    }
  }
  for (const cell of names.keys()) for (const diagonal of [1, 3, 5, 7]) addDiagonal(layout, cell, diagonal);
  return layout;
}

/** A diagonal exists if both orders of its two steps agree. */
function addDiagonal(layout: Layout, cell: Cell, diagonal: Direction): void {
  const [one, other] = [-1, 1].map((turn) => {
    const halfway = step(
      layout,
      { cell, up: (diagonal + turn) & 7, right: (diagonal - turn) & 7 },
      (diagonal + turn) & 7,
    );
    assert.ok(halfway);
    const twist = layout.twists[8 * cell + ((diagonal + turn) & 7)] || layout.twists[8 * halfway.cell + halfway.right];
    return { cell: step(layout, halfway, halfway.right)?.cell ?? -1, twist: twist ?? 0 };
  });
  layout.next[8 * cell + diagonal] = one && one.cell === other?.cell ? one.cell : -1;
  layout.twists[8 * cell + diagonal] = one?.twist ?? 0;
}

const SHOGI = {
  ground: "squares" as const,
  chartHeight: 9,
  columns: [..."987654321"],
  rows: [..."abcdefghijklmnopqr"],
};
const RANKS = Array.from({ length: 14 }, (_, y) => String(14 - y));
const CHESS = { ground: "chequered" as const, chartHeight: 14, columns: [..."abcdefgh"], rows: RANKS };

export const KLEIN_CHESS = glued(CHESS, (x, y) => (y < 0 || y > 13 ? [7 - x, y, SWAPS_SIDES] : [x, y, 0]));
export const KLEIN_SHOGI = glued(SHOGI, (x, y) => (x < 0 || x > 8 ? [x, 17 - y, SWAPS_ENDS] : [x, y, 0]));
export const GENUS2_SHOGI: Layout = {
  ...glued(SHOGI, (x, y) => [x, y % 9 >= 3 && y % 9 <= 5 ? y + 9 : y, 0]),
  cones: [0, 9].flatMap((x) => [3, 6, 12, 15].map((y) => ({ x, y }))),
};

export function cellNamed(layout: Layout, name: string): Cell {
  assert.ok(layout.names.includes(name), name);
  return layout.names.indexOf(name);
}

export function spotAt(spots: readonly Spot[], x: number, y: number): Spot {
  const spot = spots.find((spot) => spot.x === x && spot.y === y);
  assert.ok(spot, `a spot at ${x}, ${y}`);
  return spot;
}

/** The route of a slide of so many steps. */
export function slideFrom(layout: Layout, name: string, direction: Direction, count: number): PathStep[] {
  const steps: PathStep[] = [];
  let at: Walker | null = { cell: cellNamed(layout, name), up: direction, right: direction };
  for (let i = 0; at && i <= count; i++) {
    steps.push({ cell: at.cell, from: i > 0 ? reverse(at.up) : null, to: i < count ? at.up : null });
    at = step(layout, at, at.up);
  }
  return steps;
}
