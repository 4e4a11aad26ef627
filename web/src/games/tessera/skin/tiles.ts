// The outline of a tile, from the splits of its corners. docs/tessera-lab.md has the construction.
// Walls move between ticks, so the page traces them itself and does not ask package tiling on every frame.
import type { Figure } from "../../../wire/tiling";
import { type Outline, RING } from "./skin";

/** The split of a corner whose short wall is at full length, as between hexagons. */
export const FULL_SPLIT = 0.25;

const SEGMENTS = 8;

/** How far a wall stands to the left of its chord at each sample, as a share of the chord. */
function bends(figure: number[]): number[] {
  return Array.from({ length: SEGMENTS + 1 }, (_, i) => {
    const angle = (Math.PI * i) / SEGMENTS;
    return Math.sin(angle) * figure.reduce((sum, c, k) => sum + c * Math.sin((k + 1) * angle), 0);
  });
}

/** The same curve, walked from its other end. */
function reversed(wall: number[]): number[] {
  return wall.map((bend) => -bend).reverse();
}

/** A figure's curves, in each direction that an outline walks them. */
export type Walls = Record<"rightward" | "upward" | "leftward" | "downward", number[]>;

export function wallsOf({ a, b }: Figure): Walls {
  const [upward, rightward] = [bends(a), bends(b)];
  return { rightward, upward, leftward: reversed(rightward), downward: reversed(upward) };
}

/**
 * Overwrites `outline` with the four long walls of cell (x, y), counter-clockwise and back to the start.
 * The short walls are the gaps between them. `splits` has one for each column of corners.
 */
export function traceTile(outline: Outline, x: number, y: number, splits: number[], walls: Walls): void {
  const left = splits[x] ?? 0;
  const right = splits[(x + 1) % RING] ?? 0;
  const { abs } = Math;
  let next = 0;
  const wall = (bent: number[], fromU: number, fromV: number, toU: number, toV: number) => {
    const du = toU - fromU;
    const dv = toV - fromV;
    for (let i = 0; i <= SEGMENTS; i++) {
      const bend = bent[i] ?? 0;
      outline[next++] = x + fromU + (du * i) / SEGMENTS - bend * dv;
      outline[next++] = y + fromV + (dv * i) / SEGMENTS + bend * du;
    }
  };
  wall(walls.rightward, abs(left), -left, 1 - abs(right), right);
  wall(walls.upward, 1 - right, abs(right), 1 + right, 1 - abs(right));
  wall(walls.leftward, 1 - abs(right), 1 + right, abs(left), 1 - left);
  wall(walls.downward, left, 1 - abs(left), -left, abs(left));
  outline[next++] = outline[0] ?? 0;
  outline[next] = outline[1] ?? 0;
}

/** The short wall at a corner, measured from that corner. It is straight, but the surface under it is not. */
export function shortWall(split: number): Outline {
  return [-1, -0.5, 0, 0.5, 1].flatMap((part) => [-part * split, part * Math.abs(split)]);
}

/** One of four, so that no tile matches a neighbour on any shape. */
export function colourOf(x: number, y: number): `tile-${0 | 1 | 2 | 3}` {
  if (y % 2 === 0) return x % 2 === 0 ? "tile-0" : "tile-1";
  return x % 2 === 0 ? "tile-2" : "tile-3";
}
