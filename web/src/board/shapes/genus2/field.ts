// The two-holed shape: two rings blended into one, where a field is zero. It knows no board.
import { add, dot, unit, type Vec } from "../vector";

const { cos, exp, log, sin, sqrt, tanh } = Math;

/** The radius of each ring, and its centre's distance from the origin. Its tube has radius 1. */
export const RING = 2.2;

const STEP = 1e-6;

// The gluing forces a half twist on the waist. Twisting and fattening the shape there eases it.
const twistAt = (x: number): number => -0.6 * tanh(x);
const girthAt = (x: number): number => 1 + 0.8 / (1 + (x * x) / 4);

/** Carries a point of the two plain rings to the shape. */
export function warp([x, y, z]: Vec): Vec {
  const twist = twistAt(x);
  return [x, y * cos(twist) - z * sin(twist), (y * sin(twist) + z * cos(twist)) * girthAt(x)];
}

function ringAt(x: number, y: number, z: number): number {
  const outward = sqrt(x * x + y * y) - RING;
  return exp(2 - 2 * sqrt(outward * outward + z * z));
}

/** Negative inside the shape and positive outside. */
function fieldAt(x: number, y: number, z: number): number {
  const twist = twistAt(x);
  const c = cos(twist);
  const s = sin(twist);
  const slim = z / girthAt(x);
  const across = y * c + slim * s;
  const through = slim * c - y * s;
  return -0.5 * log(ringAt(x + RING, across, through) + ringAt(x - RING, across, through));
}

export interface Foothold {
  place: Vec;
  /** The unit normal, which points outward. */
  normal: Vec;
}

/** Brings a point toward the shape by Newton's method. Three steps land a nearby point on it. */
export function project(point: Vec, steps = 3): Foothold {
  const [x, y, z] = point;
  const value = fieldAt(x, y, z);
  const gradient: Vec = [
    (fieldAt(x + STEP, y, z) - value) / STEP,
    (fieldAt(x, y + STEP, z) - value) / STEP,
    (fieldAt(x, y, z + STEP) - value) / STEP,
  ];
  const place = add(point, gradient, -value / dot(gradient, gradient));
  return steps > 1 ? project(place, steps - 1) : { place, normal: unit(gradient) };
}
