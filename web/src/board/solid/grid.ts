// A surface known only at the corners of its quads, which is cheap enough to bend in every frame.
import type { Patch } from "../shapes/shapes";

export interface Grid {
  /** The number of quads each way. */
  columns: number;
  rows: number;
  /** x, y and z of each corner, row by row from the top left of the diagram. */
  points: Float64Array;
}

/**
 * The middle of a grid, a share of its width and of its height, spread over as many quads as the whole had.
 * The curves are splines, since a crease at the centre would stay a crease however closely it was looked at.
 */
export function cropped({ columns, rows, points }: Grid, across: number, down: number): Float64Array {
  const line = 3 * (columns + 1);
  return narrowed(narrowed(points, columns, 3, across), rows, line, down);
}

/** Resamples along one axis, on which there are `quads` steps of `stride` numbers, by Catmull and Rom's spline. */
function narrowed(from: Float64Array, quads: number, stride: number, share: number): Float64Array {
  const to = new Float64Array(from.length);
  for (let i = 0; i <= quads; i++) {
    const place = quads / 2 + share * (i - quads / 2);
    const knot = Math.min(Math.floor(place), quads - 1);
    const f = place - knot;
    const [rise, leave, arrive] = [f * f * (3 - 2 * f), f * (1 - f) ** 2, f * f * (f - 1)];
    // At either end the slope is that of the last quad.
    const [back, ahead] = [Math.min(knot, 1), Math.min(quads - 1 - knot, 1)];
    for (let start = 0; start < from.length; start += stride * (quads + 1)) {
      for (let k = start; k < start + stride; k++) {
        const at = k + knot * stride;
        const a = from[at - back * stride] ?? 0;
        const b = from[at] ?? 0;
        const c = from[at + stride] ?? 0;
        const d = from[at + (1 + ahead) * stride] ?? 0;
        to[k + i * stride] = b + rise * (c - b) + (leave * (c - a)) / (1 + back) + (arrive * (d - b)) / (1 + ahead);
      }
    }
  }
  return to;
}

/** Blends the corners of a point's quad. It follows later changes to the grid's points. */
export function patchThrough({ columns, rows, points }: Grid): Patch {
  const line = 3 * (columns + 1);
  function blend(at: number, across: number, down: number): number {
    const top = (points[at] ?? 0) * (1 - across) + (points[at + 3] ?? 0) * across;
    const bottom = (points[at + line] ?? 0) * (1 - across) + (points[at + line + 3] ?? 0) * across;
    return top + (bottom - top) * down;
  }
  return (X, Y) => {
    const column = Math.min(Math.floor(X * columns), columns - 1);
    const row = Math.min(Math.floor(Y * rows), rows - 1);
    const at = row * line + 3 * column;
    const across = X * columns - column;
    const down = Y * rows - row;
    return [blend(at, across, down), blend(at + 1, across, down), blend(at + 2, across, down)];
  };
}

/** Writes each corner's unit front. One on the border takes that of its inner neighbour, as it may be a pole. */
export function writeFronts({ columns, rows, points }: Grid, fronts: { [index: number]: number }): void {
  const line = 3 * (columns + 1);
  const chord = (at: number, step: number): number => (points[at + step] ?? 0) - (points[at - step] ?? 0);
  for (let row = 0, to = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, to += 3) {
      const at = Math.min(Math.max(row, 1), rows - 1) * line + 3 * Math.min(Math.max(column, 1), columns - 1);
      const x = chord(at + 1, line) * chord(at + 2, 3) - chord(at + 2, line) * chord(at + 1, 3);
      const y = chord(at + 2, line) * chord(at, 3) - chord(at, line) * chord(at + 2, 3);
      const z = chord(at, line) * chord(at + 1, 3) - chord(at + 1, line) * chord(at, 3);
      const length = Math.sqrt(x * x + y * y + z * z) || 1;
      fronts[to] = x / length;
      fronts[to + 1] = y / length;
      fronts[to + 2] = z / length;
    }
  }
}
