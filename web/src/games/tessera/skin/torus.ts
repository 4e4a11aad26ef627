// The doughnut, in units of its ring's radius, as a fixed orthographic camera sees it from in front and above.

import { RING, TUBE } from "./skin";

/** This makes the cells along the top true to their shape. */
export const TUBE_RADIUS = TUBE / RING;

export const ELEVATION = (50 * Math.PI) / 180;
export const SIN_ELEVATION = Math.sin(ELEVATION);
export const COS_ELEVATION = Math.cos(ELEVATION);

/** Half of the picture's width and height. */
export const HALF_WIDTH = 1 + TUBE_RADIUS;
export const HALF_HEIGHT = SIN_ELEVATION + TUBE_RADIUS;

const MOST_STEPS = 48;
const TOUCHING = 1e-4;

/**
 * The normal, in the camera's right, up and toward, of what is seen at a point of the picture.
 * Null where the ray misses.
 */
export function normalSeenAt(right: number, up: number): [number, number, number] | null {
  let toward = HALF_WIDTH;
  for (let step = 0; step < MOST_STEPS && toward > -HALF_WIDTH; step++) {
    const y = up * SIN_ELEVATION - toward * COS_ELEVATION;
    const z = up * COS_ELEVATION + toward * SIN_ELEVATION;
    const fromAxis = Math.sqrt(right * right + y * y);
    const fromRing = Math.sqrt((fromAxis - 1) ** 2 + z * z);
    if (fromRing - TUBE_RADIUS < TOUCHING) {
      const outward = (1 - 1 / fromAxis) / fromRing;
      const [normalY, normalZ] = [y * outward, z / fromRing];
      return [
        right * outward,
        normalY * SIN_ELEVATION + normalZ * COS_ELEVATION,
        normalZ * SIN_ELEVATION - normalY * COS_ELEVATION,
      ];
    }
    toward -= fromRing - TUBE_RADIUS;
  }
  return null;
}

export function brightness(facing: number): number {
  return 0.4 + 0.6 * Math.max(0, facing);
}
