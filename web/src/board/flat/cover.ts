// Unrolls a board across its seams by walking the step table. The flat view is a window onto the result.
import type { Layout } from "../../wire/diagram";
import { type Cell, type Direction, offsetOf, reverse } from "../scene";

export const UP = 0;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 6;

export interface Offset {
  x: number;
  y: number;
}

/** The step on the screen that each arrow key means. */
export const ARROWS: Record<string, Offset> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The origin of a window that has not slid. */
export const HOME: Offset = { x: 0, y: 0 };

/** One appearance of a cell. Its column and row count from the window's top left, so a ghost's may be negative. */
export interface Spot extends Offset {
  cell: Cell;
  /** The directions on the diagram that are up and right on the screen here. */
  up: Direction;
  right: Direction;
  ghost: boolean;
  /** On a custom board, the chart that it is drawn with. Each has ghosts of its own, so two spots may share a place. */
  chart?: number;
}

export type Walker = Pick<Spot, "cell" | "up" | "right">;

/** The direction on the screen in which a direction on the diagram is drawn at a spot. */
export function onScreen({ up, right }: Walker, direction: Direction): Direction {
  const mirrored = ((right - up) & 7) !== RIGHT;
  return (mirrored ? up - direction : direction - up) & 7;
}

/** The cell one step away in a direction on the diagram, or null. */
export function neighbour(layout: Layout, cell: Cell, direction: Direction): Cell | null {
  const next = layout.next[8 * cell + direction] ?? -1;
  return next < 0 ? null : next;
}

/** Takes a step in a direction on the diagram, and carries the screen's axes along. */
export function step(layout: Layout, from: Walker, direction: Direction): Walker | null {
  const cell = neighbour(layout, from.cell, direction);
  const twist = layout.twists[8 * from.cell + direction] ?? 0;
  return cell === null ? null : { cell, up: twisted(twist, from.up), right: twisted(twist, from.right) };
}

/** Steps along one of the screen's axes: forward if `count` is positive, else back. */
function walk(layout: Layout, start: Walker | null, axis: "up" | "right", count: number): Walker | null {
  let at = start;
  for (let left = Math.abs(count); at && left > 0; left--)
    at = step(layout, at, count < 0 ? reverse(at[axis]) : at[axis]);
  return at;
}

/** As Go's surface.Twist: twists 4 to 7 mirror, and then each makes its quarter turns. */
function twisted(twist: number, direction: Direction): Direction {
  return ((twist >= 4 ? -direction : direction) + 2 * (twist % 4)) & 7;
}

/** What lies at a place in the plane of the diagram, inside a band of its rows or beyond. */
function walkerAt(layout: Layout, x: number, y: number, top = 0, rows = layout.height): Walker | null {
  const nearX = Math.min(Math.max(x, 0), layout.width - 1);
  const nearY = Math.min(Math.max(y, top), top + rows - 1);
  const nearest = { cell: nearY * layout.width + nearX, up: UP, right: RIGHT };
  if (x !== nearX && y !== nearY) {
    // Beyond a cone point the two ways round disagree, so nothing is drawn there.
    const diagonal = [1, 3, 5, 7].find((d) => {
      const [dx, dy] = offsetOf(d);
      return dx === Math.sign(x - nearX) && dy === Math.sign(y - nearY);
    });
    if (diagonal === undefined || neighbour(layout, nearest.cell, diagonal) === null) return null;
  }
  // Sideways comes last, so that a ghost is the neighbour of its own row, whatever cone points lie along the side.
  return walk(layout, walk(layout, nearest, "up", nearY - y), "right", x - nearX);
}

/** The same for the diagram turned upside down. */
function flippedWalkerAt(layout: Layout, x: number, y: number): Walker | null {
  const at = walkerAt(layout, layout.width - 1 - x, layout.height - 1 - y);
  return at && { cell: at.cell, up: reverse(at.up), right: reverse(at.right) };
}

/** The window that starts `origin` cells from the diagram's corner, with `margin` ghosts round it, row by row. */
export function unroll(layout: Layout, origin: Offset, margin: number, flipped = false): Spot[] {
  if (layout.custom) return unrollEachChart(layout, margin);
  const spots: Spot[] = [];
  for (let y = -margin; y < layout.height + margin; y++) {
    for (let x = -margin; x < layout.width + margin; x++) {
      const walker = (flipped ? flippedWalkerAt : walkerAt)(layout, x + origin.x, y + origin.y);
      const ghost = x < 0 || y < 0 || x >= layout.width || y >= layout.height;
      if (walker) spots.push({ ...walker, x, y, ghost });
    }
  }
  return spots;
}

function unrollEachChart(layout: Layout, margin: number): Spot[] {
  const spots: Spot[] = [];
  const { width, chartHeight: rows } = layout;
  for (let top = 0; top < layout.height; top += rows) {
    for (let y = top - margin; y < top + rows + margin; y++) {
      for (let x = -margin; x < width + margin; x++) {
        const walker = walkerAt(layout, x, y, top, rows);
        const ghost = x < 0 || y < top || x >= width || y >= top + rows;
        if (walker) spots.push({ ...walker, x, y, ghost, chart: top / rows });
      }
    }
  }
  return spots;
}

/** The spot so far from another on the screen, with the same chart. */
export function spotBeside(spots: readonly Spot[], from: Spot, by: Offset): Spot | undefined {
  return spots.find(({ x, y, chart }) => x === from.x + by.x && y === from.y + by.y && chart === from.chart);
}

interface Axes {
  x: boolean;
  y: boolean;
}

/** The axes along which a seam leads out of the diagram. */
export function gluedAxes(layout: Layout): Axes {
  const sides = layout.seams.flatMap((seam) => seam.arrows.map((arrow) => arrow.side));
  return { x: sides.includes(LEFT) || sides.includes(RIGHT), y: sides.includes(UP) || sides.includes(DOWN) };
}

/**
 * The axes along which the window may slide. With a cone point inside it, it would show some cells twice,
 * so it slides past them only if all lie on the left and right sides, clear of the corners. A custom board stays put.
 */
export function slidingAxes(layout: Layout): Axes {
  if (layout.custom) return { x: false, y: false };
  const glued = gluedAxes(layout);
  return {
    x: glued.x && layout.cones.length === 0,
    y: glued.y && layout.cones.every(({ y }) => y > 0 && y < layout.height),
  };
}

/** Keeps an origin small. Twice across brings any board back as it was, even through a mirror. */
export function slide(layout: Layout, origin: Offset, by: Offset): Offset {
  const axes = slidingAxes(layout);
  return {
    x: axes.x ? (origin.x + by.x) % (2 * layout.width) || 0 : 0,
    y: axes.y ? (origin.y + by.y) % (2 * layout.height) || 0 : 0,
  };
}
