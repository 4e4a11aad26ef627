import type { Vec } from "./vector";

/**
 * The figure of the jade at a point of a shape of radius about 1: how cloudy it is, from 0 to 1, and a field
 * whose whole-number contours are veins. It depends on the place in space alone, so no seam shows in it.
 */
export function grainAt([x, y, z]: Vec): [cloud: number, vein: number] {
  // Each octave bends space by the one before, which folds smooth waves into marbling.
  for (let pitch = 2.1; pitch < 36; pitch *= 1.75) {
    const bend = 0.6 / pitch;
    x += bend * Math.sin(pitch * (y + 0.6 * z) + pitch);
    y += bend * Math.sin(pitch * (z + 0.7 * x) + 2 * pitch);
    z += bend * Math.sin(pitch * (x - 0.5 * y) + 3 * pitch);
  }
  const cloud = 0.5 + 0.3 * Math.sin(3.1 * x - 2.3 * y + 1.7 * z) + 0.2 * Math.sin(4.3 * y + 3.7 * z + 2.9 * x);
  return [cloud, 1.5 * x + 1.9 * y - 1.2 * z];
}
