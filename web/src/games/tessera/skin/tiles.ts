// The tiles. Package tiling shapes them; the page only blends between the poses that it is sent.
import type { TesseraTile } from "../../../wire/arcade";
import { type Outline, RING } from "./skin";

/** The split of a corner whose short wall is at full length, as between hexagons. */
export const FULL_SPLIT = 0.25;

/** Overwrites `outline` with that of cell (x, y). `splits` has one for each column of corners. */
export function traceTile(outline: Outline, x: number, y: number, splits: number[], tile: TesseraTile): void {
  const left = (splits[x] ?? 0) / FULL_SPLIT;
  const right = (splits[(x + 1) % RING] ?? 0) / FULL_SPLIT;
  const leftPose = tile.left[left < 0 ? 0 : 1];
  const rightPose = tile.right[right < 0 ? 0 : 1];
  for (let i = 0; i < tile.square.length; i++) {
    const rest = tile.square[i] ?? 0;
    const shift = Math.abs(left) * ((leftPose[i] ?? 0) - rest) + Math.abs(right) * ((rightPose[i] ?? 0) - rest);
    outline[i] = (i % 2 === 0 ? x : y) + rest + shift;
  }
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
