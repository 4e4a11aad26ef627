// Each cell's place, attitude and room in space.
import { Matrix4, Vector3 } from "three";
import { type Cell, type Direction, offsetOf } from "../scene";
import { tangentsAt } from "../shapes/shapes";
import { type Chart, middleOf, placeOf } from "./chart";

export interface Frame {
  centre: Vector3;
  /** The unit normal on the side from which the board is not mirrored. */
  front: Vector3;
  /** The unit tangent that points up the diagram. */
  up: Vector3;
  /** The radius of whatever is put on the cell. */
  radius: number;
  /** How far the surface climbs within that radius, on the front and on the back. A man must stand clear of it. */
  rise: readonly [front: number, back: number];
}

/** The front of the surface, or its back. */
export type Face = 1 | -1;
export const FACES: readonly Face[] = [1, -1];

/** A stone's thickness over its width. */
export const STONE_THICKNESS = 0.5;

/** A man's height over his radius. */
const MAN_HEIGHT = 0.3;

const MAX_RADIUS = 0.12;
/** On a board under five points wide, stones of the usual size would be lost. */
const MAX_RADIUS_IF_TINY = 0.2;

/** The frame of every cell, by its number. */
export function framesOf(chart: Chart): Frame[] {
  const { width, height } = chart;
  const frames = Array.from({ length: width * height }, (_, cell): Frame => {
    const [x, y] = middleOf(chart, cell);
    const { alongV, front } = tangentsAt(chart.at, x / width, y / height, 0.25 / width, 0.25 / height);
    const up = new Vector3(...alongV).negate().normalize();
    return { centre: placeOf(chart, x, y), front: new Vector3(...front), up, radius: 0, rise: [0, 0] };
  });
  const gaps = frames.map((frame) => gapAround(frame, frames));
  const usual = median(gaps);
  // Stones follow the room that they have, but stay alike enough to read as one set.
  return frames.map((frame, cell) => {
    const gap = Math.min(Math.max(gaps[cell] ?? usual, 0.4 * usual), 1.4 * usual);
    const sized = { ...frame, radius: Math.min(0.45 * gap, width < 5 ? MAX_RADIUS_IF_TINY : MAX_RADIUS) };
    return { ...sized, rise: riseAround(chart, cell, sized) };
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

/** How far from the surface the top of a man is. */
export function heightOf({ radius, rise }: Frame, face: Face): number {
  return MAN_HEIGHT * radius + rise[face === 1 ? 0 : 1];
}

/** Carries a man of radius 1 and height 1, with y forward, onto one face of a cell. He is never mirrored. */
export function stanceOf(frame: Frame, face: Face, facing: Direction, scale = 1): Matrix4 {
  const forward = frame.up.clone().applyAxisAngle(frame.front, (-facing * Math.PI) / 4);
  const stance = matrixOf({ ...frame, up: forward, front: frame.front.clone().multiplyScalar(face) }, scale);
  return stance.scale(new Vector3(1, 1, heightOf(frame, face) / frame.radius));
}

function riseAround(chart: Chart, cell: Cell, { centre, front, radius }: Frame): Frame["rise"] {
  const [x, y] = middleOf(chart, cell);
  const heights = [0, 1, 2, 3, 4, 5, 6, 7].map((direction) => {
    const [dx, dy] = offsetOf(direction);
    const toward = (share: number): Vector3 => placeOf(chart, x + share * dx, y + share * dy).sub(centre);
    return toward(Math.min(0.5, (0.25 * radius) / toward(0.25).length())).dot(front);
  });
  return [Math.max(0, ...heights), -Math.min(0, ...heights)];
}

function gapAround(frame: Frame, frames: readonly Frame[]): number {
  let nearest = Infinity;
  for (const other of frames) {
    if (other !== frame) nearest = Math.min(nearest, other.centre.distanceToSquared(frame.centre));
  }
  return Math.sqrt(nearest);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
