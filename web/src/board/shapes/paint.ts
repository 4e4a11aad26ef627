// Draws a surface's still into a raster, a row of the mesh at a time.
import { grainAt } from "./grain";
import type { Palette } from "./palette";
import type { Raster, Shader, Vertex } from "./raster";
import { boardShader, stoneShader } from "./shaders";
import { type Patch, tangentsAt } from "./shapes";
import { parsePoints, type Still } from "./stills";
import { add, cross, distance, dot, length, unit, type Vec } from "./vector";

const { PI, cos, max, min, sin } = Math;

/** The eye's distance from the middle of the shape, in radii. */
const EYE = 6;
const STEP = 0.001;

/** Perspective: what is nearer is larger. */
function project([x, y, z]: Vec): Vec {
  return [x / (1 - z / EYE), y / (1 - z / EYE), z];
}

/** The middle of some points' bounding box, and half its longest side among the first `axes`. */
function boxOf(points: Vec[], axes: number): [middle: Vec, half: number] {
  const corner = (pick: typeof min): Vec =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  const diagonal = add(corner(max), corner(min), -1);
  return [add(corner(min), diagonal, 0.5), max(...diagonal.slice(0, axes)) / 2];
}

function sample(at: Patch): Vec[] {
  return Array.from({ length: 625 }, (_, i) => at((i % 25) / 24, Math.floor(i / 25) / 24));
}

/** The shape turned to face +z, centred, and scaled to a radius of about 1. */
function seenFrom(eye: Vec, at: Patch): Patch {
  const back = unit(eye);
  const right = unit(cross([0, 1, 0], back));
  const up = cross(back, right);
  const [middle, half] = boxOf(sample(at), 3);
  return (u, v) => {
    const point = add(at(u, v), middle, -1);
    return [dot(point, right) / half, dot(point, up) / half, dot(point, back) / half];
  };
}

function ellipsoid(centre: Vec, normal: Vec, radius: number): Patch {
  const across = unit(cross(normal, [0.1, 1, 0.2]));
  const along = cross(normal, across);
  return (u, v) => {
    const ring = radius * sin(PI * v);
    return add(
      add(add(centre, across, ring * cos(2 * PI * u)), along, ring * sin(2 * PI * u)),
      normal,
      (radius * cos(PI * v)) / 2,
    );
  };
}

/** Yields after every small piece of work, so that the caller can share the thread. */
export function* paint(raster: Raster, shape: Patch, still: Still, palette: Palette, lit: boolean): Generator<void> {
  const { columns, rows } = still;
  const at = seenFrom(still.eye, shape);
  const [middle, half] = boxOf(sample(at).map(project), 2);
  const scale = (0.47 * raster.size) / half;

  function* draw(patch: Patch, quads: number, shader: Shader, extras?: typeof jadeAt): Generator<void> {
    let above: Vertex[] = [];
    for (let row = 0; row <= quads; row++) {
      const below = Array.from({ length: quads + 1 }, (_, column): Vertex => {
        const [u, v] = [column / quads, row / quads];
        const point = patch(u, v);
        const { alongU, alongV, front } = tangentsAt(patch, u, v, STEP);
        const [x, y] = add(project(point), middle, -1);
        const rest = extras?.(point, alongU, alongV) ?? [];
        return [raster.size / 2 + x * scale, raster.size / 2 - y * scale, point[2], ...front, u, v, ...rest];
      });
      yield raster.strip(above, below, shader);
      above = below;
    }
  }

  const stones = [still.dark, `${still.lit} ${still.light}`].flatMap((points, owner) =>
    parsePoints(points).map(({ x, y, run }) => {
      const [u, v] = [(x + 0.5) / columns, (y + 0.5) / rows];
      const { alongU, alongV, front } = tangentsAt(at, u, v, 0.25 / columns, 0.25 / rows);
      const radius = min(0.1, max(0.06, 0.9 * min(length(alongU), length(alongV))));
      return { owner, run, centre: at(u, v), front, radius };
    }),
  );

  function jadeAt(point: Vec, alongU: Vec, alongV: Vec): number[] {
    let shadow = 0;
    let glow = 0;
    for (const { centre, radius, run } of stones) {
      if (run) glow = max(glow, 1 - distance(point, centre) / radius / 2.1);
      else shadow = max(shadow, 1.6 - distance(point, add(centre, [0.2, -0.3, 0], radius)) / radius);
    }
    // Measured square to the grid lines, so that they keep one width where the cells are skewed.
    const area = length(cross(alongU, alongV)) / (2 * STEP);
    return [area / length(alongV) / columns, area / length(alongU) / rows, ...grainAt(point), shadow, 4 * glow * glow];
  }

  for (const { owner, centre, front, radius } of stones) {
    const shader = stoneShader(palette(owner ? "stone-light" : "stone-dark"), palette("stone-dark"), lit);
    yield* draw(ellipsoid(centre, front, radius), 20, shader);
  }
  const quads = raster.size > 700 ? 132 : 77;
  yield* draw(at, quads, boardShader(still, palette, max(0.0036, 0.75 / scale), lit), jadeAt);
}
