// Where a board lies in space. Everything else in this view asks a Chart, and knows no formula.
import { Box3, MathUtils, Vector3 } from "three";
import type { Layout } from "../../wire/diagram";
import { type Patch, shapeOf } from "../shapes/shapes";
import type { Vec } from "../shapes/vector";

export interface Chart {
  /** The board's size in cells. */
  width: number;
  height: number;
  /** P(X, Y) for X and Y from 0 to 1, centred on the origin and scaled to a bounding radius of 1. */
  at: Patch;
  /** The direction from which it is first seen. */
  home: Vector3;
  /** Points spread over the shape, enough to find its outline from any side. */
  outline: readonly Vector3[];
}

const SAMPLES = 36;

/** Undefined for a surface that has no known shape. */
export function chartOf({ surface, width, height }: Pick<Layout, "surface" | "width" | "height">): Chart | undefined {
  const shape = shapeOf(surface);
  if (!shape) return undefined;
  const outline: Vector3[] = [];
  for (let row = 0; row <= SAMPLES; row++) {
    for (let column = 0; column <= SAMPLES; column++) {
      outline.push(new Vector3(...shape.at(column / SAMPLES, row / SAMPLES)));
    }
  }
  const middle = new Box3().setFromPoints(outline).getCenter(new Vector3());
  const radius = Math.max(...outline.map((point) => point.distanceTo(middle)));
  for (const point of outline) point.sub(middle).divideScalar(radius);
  const at = (X: number, Y: number): Vec => {
    const [x, y, z] = shape.at(X, Y);
    return [(x - middle.x) / radius, (y - middle.y) / radius, (z - middle.z) / radius];
  };
  return { width, height, at, home: new Vector3(...shape.home).normalize(), outline };
}

/** The place in space of a point of the diagram, counted in cells from its top left. */
export function placeOf(chart: Chart, x: number, y: number): Vector3 {
  // Rounding can put a point of the border just outside it, where a shape is undefined.
  return new Vector3(...chart.at(MathUtils.clamp(x / chart.width, 0, 1), MathUtils.clamp(y / chart.height, 0, 1)));
}
