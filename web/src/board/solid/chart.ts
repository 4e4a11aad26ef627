// Where a board lies in space. Everything else in this view asks a Chart, and knows no formula.
import { Box3, MathUtils, Vector3 } from "three";
import type { Layout } from "../../wire/diagram";
import type { Cell } from "../scene";
import type { Patch, Shape } from "../shapes/shapes";
import type { Vec } from "../shapes/vector";
import { type Homes, homesOf } from "./homes";

export interface Chart {
  /** The board's size in cells. */
  width: number;
  height: number;
  /** P(X, Y) for X and Y from 0 to 1, centred on the origin and scaled to a bounding radius of 1. */
  at: Patch;
  homes: Homes;
  /** Points spread over the shape, enough to find its outline from any side. */
  outline: readonly Vector3[];
}

const SAMPLES = 36;

/** A patch's middle and bounding radius, and its outline once it is centred and scaled by them. */
export function boundsOf(at: Patch): { outline: Vector3[]; middle: Vector3; radius: number } {
  const outline: Vector3[] = [];
  for (let row = 0; row <= SAMPLES; row++) {
    for (let column = 0; column <= SAMPLES; column++) {
      outline.push(new Vector3(...at(column / SAMPLES, row / SAMPLES)));
    }
  }
  const middle = new Box3().setFromPoints(outline).getCenter(new Vector3());
  const radius = Math.max(...outline.map((point) => point.distanceTo(middle)));
  for (const point of outline) point.sub(middle).divideScalar(radius);
  return { outline, middle, radius };
}

export function chartOf(layout: Layout, shape: Shape): Chart {
  const { outline, middle, radius } = boundsOf(shape.at);
  const at = (X: number, Y: number): Vec => {
    const [x, y, z] = shape.at(X, Y);
    return [(x - middle.x) / radius, (y - middle.y) / radius, (z - middle.z) / radius];
  };
  return { width: layout.width, height: layout.height, at, homes: homesOf(layout, shape.home), outline };
}

/** The middle of a cell, counted in cells from the top left of the diagram. */
export function middleOf({ width }: Chart, cell: Cell): [x: number, y: number] {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

/** The place in space of a point of the diagram, counted in cells from its top left. */
export function placeOf(chart: Chart, x: number, y: number): Vector3 {
  // Rounding can put a point of the border just outside it, where a shape is undefined.
  return new Vector3(...chart.at(MathUtils.clamp(x / chart.width, 0, 1), MathUtils.clamp(y / chart.height, 0, 1)));
}
