// A board fitted evenly to the two-holed shape, as plain data that a worker can send.
import type { Patch } from "../shapes";
import { add, subtract, type Vec } from "../vector";
import { project } from "./field";
import type { Quad } from "./net";

/** The corners of a net's quads, row by row from the top left of the diagram. */
export interface Fitting {
  columns: number;
  rows: number;
  quads: readonly Quad<Vec>[];
}

function mix(a: Vec, b: Vec, share: number): Vec {
  return add(a, subtract(b, a), share);
}

/** Blends the corners of a point's quad, and lands the result on the shape. */
export function patchOf({ columns, rows, quads }: Fitting): Patch {
  return (u, v) => {
    const column = Math.min(Math.floor(u * columns), columns - 1);
    const row = Math.min(Math.floor(v * rows), rows - 1);
    const quad = quads[row * columns + column];
    if (!quad) throw new RangeError(`(${u}, ${v}) is off the board`);
    const down = v * rows - row;
    return project(mix(mix(quad[0], quad[1], down), mix(quad[3], quad[2], down), u * columns - column)).place;
  };
}
