// Lines of the diagram carried into space: paths, seams with their chevrons, and free edges.
import { MathUtils, type Vector3 } from "three";
import type { Arrow, Layout, Seam } from "../../wire/diagram";
import { type Direction, offsetOf, type PathStep } from "../scene";
import { type Chart, middleOf, placeOf } from "./chart";

export type Curve = Vector3[];

type Spot = readonly [x: number, y: number];

const SAMPLES_PER_BOARD = 120;

function trace(chart: Chart, [x0, y0]: Spot, [x1, y1]: Spot): Curve {
  const span = Math.max(Math.abs(x1 - x0) / chart.width, Math.abs(y1 - y0) / chart.height);
  const steps = Math.max(4, Math.ceil(span * SAMPLES_PER_BOARD));
  return Array.from({ length: steps + 1 }, (_, i) =>
    placeOf(chart, MathUtils.lerp(x0, x1, i / steps), MathUtils.lerp(y0, y1, i / steps)),
  );
}

/** A path's way across one cell. It ends on the cell's border, where in space the next cell's way begins. */
export function curveThrough(chart: Chart, { cell, from, to }: PathStep): Curve {
  const [x, y] = middleOf(chart, cell);
  const halfStep = (direction: Direction | null): Curve => {
    if (direction === null) return [];
    const [dx, dy] = offsetOf(direction);
    return trace(chart, [x, y], [x + dx / 2, y + dy / 2]).slice(1);
  };
  return [...halfStep(from).reverse(), placeOf(chart, x, y), ...halfStep(to)];
}

/** Ends that are further apart than this do not meet. */
const HAIR = 1e-4;

/** Each cell's way begins where the last one's ended, so a path is one curve, but for a break at each open seam. */
export function curvesOf(chart: Chart, path: readonly PathStep[]): Curve[] {
  const curves: Curve[] = [];
  for (const way of path.map((step) => curveThrough(chart, step))) {
    const [last, start] = [curves.at(-1), way[0]];
    if (last && start && (last.at(-1)?.distanceTo(start) ?? 0) < HAIR) last.push(...way.slice(1));
    else curves.push(way);
  }
  return curves;
}

/** A curve without the points that lie within a distance of its first and of its last. */
export function trimmed(curve: Curve, atFirst: number, atLast: number): Curve {
  const [first, last] = [curve[0], curve.at(-1)];
  if (!first || !last) return curve;
  const start = curve.findIndex((point) => point.distanceTo(first) >= atFirst);
  const end = curve.findLastIndex((point) => point.distanceTo(last) >= atLast);
  return curve.slice(start, end + 1);
}

/** The point a share of the way along an arrow, and `inset` cells into the board. */
function spotOn({ tail, head, side }: Arrow, share: number, inset = 0): Spot {
  const [dx, dy] = offsetOf(side);
  return [MathUtils.lerp(tail.x, head.x, share) - dx * inset, MathUtils.lerp(tail.y, head.y, share) - dy * inset];
}

/** The two lips of a seam, or one if they have met. */
export function lipsOf(chart: Chart, { arrows }: Seam): Curve[] {
  const [lip, other] = [curveAlong(chart, arrows[0]), curveAlong(chart, arrows[1])];
  return lip.every((point, i) => point.distanceTo(other[i] ?? point) < HAIR) ? [lip] : [lip, other];
}

export function curveAlong(chart: Chart, arrow: Arrow): Curve {
  return trace(chart, spotOn(arrow, 0), spotOn(arrow, 1));
}

/** Bisects for the argument up to `limit` at which `spotAt` has gone `distance` in space: cells differ widely in size. */
function reach(chart: Chart, spotAt: (argument: number) => Spot, distance: number, limit: number): number {
  const start = placeOf(chart, ...spotAt(0));
  let argument = 0;
  for (let step = limit / 2; step > limit / 4096; step /= 2) {
    if (placeOf(chart, ...spotAt(argument + step)).distanceTo(start) < distance) argument += step;
  }
  return argument;
}

/** A seam of fewer cells has room for only one set of chevrons. */
const LONG_SEAM = 5;

/** The wings of `count` chevrons, twice along a long seam. Each of its arrows gives the wings on its own side. */
export function chevronsOn(chart: Chart, seam: Seam, count: number, size: number): Curve[] {
  return seam.arrows.flatMap((arrow) => {
    const cells = Math.hypot(arrow.head.x - arrow.tail.x, arrow.head.y - arrow.tail.y);
    // On the line between two cells, where stones cover the least.
    const middles = cells < LONG_SEAM ? [0.5] : [0.3, 0.75].map((place) => Math.round(place * cells) / cells);
    return middles.flatMap((middle) => {
      const back = reach(chart, (share) => spotOn(seam.arrows[0], middle - share), size, 0.4 / middles.length / count);
      const inset = reach(chart, (depth) => spotOn(arrow, middle, depth), 0.85 * size, 1);
      return Array.from({ length: count }, (_, i) => {
        const tip = middle + (i + 1 - count / 2) * back;
        return trace(chart, spotOn(arrow, tip), spotOn(arrow, tip - back, inset));
      });
    });
  });
}

/** The sides of the diagram that no seam touches. */
export function freeEdgesOf({ width, height, seams }: Layout): Arrow[] {
  const sides: Arrow[] = [
    { side: 0, tail: { x: 0, y: 0 }, head: { x: width, y: 0 } },
    { side: 2, tail: { x: width, y: 0 }, head: { x: width, y: height } },
    { side: 4, tail: { x: 0, y: height }, head: { x: width, y: height } },
    { side: 6, tail: { x: 0, y: 0 }, head: { x: 0, y: height } },
  ];
  return sides.filter(({ side }) => !seams.some(({ arrows }) => arrows.some((arrow) => arrow.side === side)));
}
