// Each cell's place, attitude and room in space.
import { Matrix4, Vector3 } from "three";
import { tangentsAt } from "../shapes/shapes";
import { type Chart, placeOf } from "./chart";

export interface Frame {
  centre: Vector3;
  /** The unit normal on the side from which the board is not mirrored. */
  front: Vector3;
  /** The unit tangent that points up the diagram. */
  up: Vector3;
  /** The radius of whatever is put on the cell. */
  radius: number;
}

/** A stone's thickness over its width. */
export const STONE_THICKNESS = 0.5;

const MAX_RADIUS = 0.12;

/** The frame of every cell, by its number. */
export function framesOf(chart: Chart): Frame[] {
  const { width, height } = chart;
  const frames = Array.from({ length: width * height }, (_, cell): Frame => {
    const x = (cell % width) + 0.5;
    const y = Math.floor(cell / width) + 0.5;
    const { alongV, front } = tangentsAt(chart.at, x / width, y / height, 0.25 / width, 0.25 / height);
    const up = new Vector3(...alongV).negate().normalize();
    return { centre: placeOf(chart, x, y), front: new Vector3(...front), up, radius: 0 };
  });
  const gaps = frames.map((frame) => gapAround(frame, frames));
  const usual = median(gaps);
  // Stones follow the room that they have, but stay alike enough to read as one set.
  return frames.map((frame, cell) => {
    const gap = Math.min(Math.max(gaps[cell] ?? usual, 0.4 * usual), 1.4 * usual);
    return { ...frame, radius: Math.min(0.45 * gap, MAX_RADIUS) };
  });
}

/** Carries a model of radius 1, with y up the diagram and z to the front, onto a cell. */
export function matrixOf({ centre, front, up, radius }: Frame, scale = 1): Matrix4 {
  const right = up.clone().cross(front);
  return new Matrix4()
    .makeBasis(right, up, front)
    .scale(new Vector3().setScalar(radius * scale))
    .setPosition(centre);
}

function gapAround(frame: Frame, frames: readonly Frame[]): number {
  let nearest = Infinity;
  for (const other of frames) {
    if (other !== frame) nearest = Math.min(nearest, other.centre.distanceToSquared(frame.centre));
  }
  return Math.sqrt(nearest);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
