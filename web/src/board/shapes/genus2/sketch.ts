// A first, uneven way to lay a board on the two-holed shape, given by a formula.
import type { Patch } from "../shapes";
import { project, RING, warp } from "./field";

const { PI, acos, cos, min, sin } = Math;

/** A board of two halves, in each of which some rows cross over to the other. */
export interface Waist {
  /** The number of rows in a half. */
  half: number;
  /** The first row that crosses, and how many do. */
  first: number;
  count: number;
}

/** The angle round a ring, from the origin, beyond which its tube is clear of the other's. */
const CLEAR = acos(RING / (RING + 1));

/** The rows that cross form the waist, and the rest the two handles. */
export function sketchOf({ half, first, count }: Waist): Patch {
  return (u, v) => {
    const fromWaist = (2 * half * (v + 1) - first) % (2 * half);
    const row = fromWaist % half;
    const onWaist = row < count;
    // The waist's rows wind from one ring to the other.
    const wound = onWaist ? u + row / count : u + 1;
    const hasPassed = wound >= 1;
    const ring = fromWaist < half === hasPassed ? -1 : 1;
    const along = onWaist
      ? CLEAR * ((2 * row) / count - 1)
      : CLEAR + (2 * (PI - CLEAR) * (row - count)) / (half - count);
    const buried = onWaist ? acos(min(1, RING / cos(along) - RING)) : 0;
    const round = buried + (hasPassed ? wound - 1 : wound) * 2 * (PI - buried);
    const radius = RING + cos(round);
    return project(warp([ring * (RING - radius * cos(along)), -radius * sin(along), ring * sin(round)])).place;
  };
}
