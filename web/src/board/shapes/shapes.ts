// Each surface as a map from the unit square into space, with y up. Glued sides land on the same curve.
import { cross, subtract, unit, type Vec } from "./vector";

const { PI, abs, cos, hypot, max, min, sin, sqrt } = Math;

/** The place in space of (u, v), which run rightward and downward from 0 to 1. */
export type Patch = (u: number, v: number) => Vec;

export interface Shape {
  at: Patch;
  /** The direction from which it is first seen. */
  home: Vec;
}

/** Lets a formula speak of p and q, which run from -1 to 1. */
function centred(formula: (p: number, q: number) => Vec): Patch {
  return (u, v) => formula(2 * u - 1, 2 * v - 1);
}

const plane = centred((p, q) => [p, -q, 0]);

const cylinder = centred((p, q) => [sin(PI * p), -2 * q, cos(PI * p)]);

const torus = centred((p, q) => {
  const r = 2 + cos(PI * q);
  return [r * sin(PI * p), -sin(PI * q), r * cos(PI * p)];
});

const mobius = centred((p, q) => {
  const r = 2 + 1.4 * q * sin((PI * p) / 2);
  return [r * sin(PI * p), -1.6 * q * cos((PI * p) / 2), r * cos(PI * p)];
});

/** A tube of varying radius about a looped spine, whose two ends meet at the lip. */
const klein: Patch = (u, v) => {
  const s = sin(PI * u);
  const c = cos(PI * u);
  const [dx, dy] = unit([3 * s * (1 - 3 * c * c), c * (3 + 4.5 * s * s), 0]);
  const r = 0.9 - 0.3 * s * s - (2 * u - 1) * sqrt(u * (1 - u));
  const round = PI * (2 * v - 1);
  return [-3 * s * s * c + r * dy * sin(round), 3 * s + 1.5 * s ** 3 - r * dx * sin(round), r * cos(round)];
};

/** Steiner's Roman surface. The tilt of the hemisphere keeps the board's centre off the triple point. */
const projective = centred((p, q) => {
  const g = (1.4 * (1 - p * p) * (1 - q * q)) / (2 - p * p - q * q || 1);
  const [a, b, c] = unit([6 * p + 2 * q + 3 * g, -3 * p + 6 * q + 2 * g, -2 * p - 3 * q + 6 * g]);
  return [b * c, c * a, a * b];
});

/** The poles are the top-left and bottom-right corners. */
const sphere = centred((p, q) => {
  const h = (1 - p * p) * (1 - q * q);
  const d = (p + q) / 2;
  const height = d * (abs(d) - 2);
  const span = 1 + h / 2 - hypot(d, h / 2);
  const longitude = span && (PI * (p - q)) / 2 / span;
  const r = sqrt(1 - height * height);
  return [r * sin(longitude), height, r * cos(longitude)];
});

const SHAPES = new Map<string, Shape>([
  ["plane", { at: plane, home: [0, 0, 1] }],
  ["cylinder", { at: cylinder, home: [0, 1, 3] }],
  ["torus", { at: torus, home: [0, 1, 1] }],
  ["mobius", { at: mobius, home: [-4, 3, 2] }],
  ["klein", { at: klein, home: [0, -1, 3] }],
  ["projective", { at: projective, home: [1, 1, 1] }],
  ["sphere", { at: sphere, home: [0, 0, 1] }],
]);

/** Undefined for a surface that has no known shape. */
export function shapeOf(surface: string): Shape | undefined {
  return SHAPES.get(surface);
}

interface Tangents {
  alongU: Vec;
  alongV: Vec;
  /** The unit normal on the side from which the board is not mirrored. */
  front: Vec;
}

/**
 * The chords from (u, v) - (du, dv) to (u, v) + (du, dv). A point on the border is first moved inside,
 * so that no difference crosses a seam or sits on a pole.
 */
export function tangentsAt(at: Patch, u: number, v: number, du: number, dv = du): Tangents {
  const s = min(max(u, 1.5 * du), 1 - 1.5 * du);
  const t = min(max(v, 1.5 * dv), 1 - 1.5 * dv);
  const alongU = subtract(at(s + du, t), at(s - du, t));
  const alongV = subtract(at(s, t + dv), at(s, t - dv));
  return { alongU, alongV, front: unit(cross(alongV, alongU)) };
}
