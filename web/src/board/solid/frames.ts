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
type Face = 1 | -1;
export const FACES: readonly Face[] = [1, -1];

/** A stone's thickness over its width. */
export const STONE_THICKNESS = 0.5;

/** A stone's radius over the distance to its nearest neighbour. */
export const STONE_RADIUS = 0.45;

/** A man's height over his radius. */
const MAN_HEIGHT = 0.3;

const MAX_RADIUS = 0.12;
/** On a board under five points wide, stones of the usual size would be lost. */
const MAX_RADIUS_IF_TINY = 0.2;

/** The frame of every cell, by its number. Without `radii`, each has the size that it has room for. */
export function framesOf(chart: Chart, radii?: readonly number[]): Frame[] {
  const { width, height } = chart;
  const centres = Array.from({ length: width * height }, (_, cell) => placeOf(chart, ...middleOf(chart, cell)));
  const sizes = radii ?? radiiAt(centres, width < 5 ? MAX_RADIUS_IF_TINY : MAX_RADIUS);
  return centres.map((centre, cell) => {
    const [x, y] = middleOf(chart, cell);
    const tangents = tangentsAt(chart.at, x / width, y / height, 0.25 / width, 0.25 / height);
    const front = new Vector3(...tangents.front);
    const up = new Vector3(...tangents.alongV).negate().normalize();
    const radius = sizes[cell] ?? 0;
    let rise: Frame["rise"] | undefined;
    return {
      centre,
      front,
      up,
      radius,
      // Only a cell with a man on it is ever asked.
      get rise() {
        rise ??= riseAround(chart, cell, this);
        return rise;
      },
    };
  });
}

/** Stones follow the room that they have, but stay alike enough to read as one set. */
function radiiAt(centres: readonly Vector3[], largest: number): number[] {
  const gaps = centres.map((centre) => gapAround(centre, centres));
  const usual = median(gaps);
  return gaps.map((gap) => Math.min(STONE_RADIUS * Math.min(Math.max(gap, 0.4 * usual), 1.4 * usual), largest));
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

function gapAround(centre: Vector3, centres: readonly Vector3[]): number {
  let nearest = Infinity;
  for (const other of centres) {
    if (other !== centre) nearest = Math.min(nearest, other.distanceToSquared(centre));
  }
  return Math.sqrt(nearest);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
