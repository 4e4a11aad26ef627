// Just enough vector algebra to describe shapes without a 3D library.

export type Vec = readonly [x: number, y: number, z: number];

export function dot(a: Vec, b: Vec): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec, b: Vec): Vec {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Returns a + times·b. */
export function add(a: Vec, b: Vec, times = 1): Vec {
  return [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];
}

export function subtract(a: Vec, b: Vec): Vec {
  return add(a, b, -1);
}

export function length(a: Vec): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vec, b: Vec): number {
  return length(subtract(a, b));
}

/** The zero vector stays zero. */
export function unit(a: Vec): Vec {
  return add([0, 0, 0], a, 1 / (length(a) || 1));
}
