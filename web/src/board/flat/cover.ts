// Unrolls a board across its seams by walking the step table. The flat view is a window onto the result.
import type { Layout } from "../../wire/diagram";
import { type Cell, type Direction, offsetOf } from "../scene";

export const UP = 0;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 6;

export interface Offset {
  x: number;
  y: number;
}

/** One appearance of a cell. Its column and row count from the window's top left, so a ghost's may be negative. */
export interface Spot extends Offset {
  cell: Cell;
  /** The directions on the diagram that are up and right on the screen here. */
  up: Direction;
  right: Direction;
  ghost: boolean;
}

type Walker = Pick<Spot, "cell" | "up" | "right">;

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

/** Steps along one of the screen's axes: forward if `count` is positive, else back. */
function walk(layout: Layout, start: Walker | null, axis: "up" | "right", count: number): Walker | null {
  let at = start;
  for (let left = Math.abs(count); at && left > 0; left--) {
    const direction = (at[axis] + (count < 0 ? 4 : 0)) & 7;
    const cell = neighbour(layout, at.cell, direction);
    const twist = layout.twists[8 * at.cell + direction] ?? 0;
    at = cell === null ? null : { cell, up: twisted(twist, at.up), right: twisted(twist, at.right) };
  }
  return at;
}

/** As Go's surface.Twist: twists 4 to 7 mirror, and then each makes its quarter turns. */
function twisted(twist: number, direction: Direction): Direction {
  return ((twist >= 4 ? -direction : direction) + 2 * (twist % 4)) & 7;
}

/** What lies at a place in the plane of the diagram, inside it or beyond. */
function walkerAt(layout: Layout, x: number, y: number): Walker | null {
  const nearX = Math.min(Math.max(x, 0), layout.width - 1);
  const nearY = Math.min(Math.max(y, 0), layout.height - 1);
  const nearest = { cell: nearY * layout.width + nearX, up: UP, right: RIGHT };
  if (x !== nearX && y !== nearY) {
    // Beyond a cone point the two ways round disagree, so nothing is drawn there.
    const diagonal = [1, 3, 5, 7].find((d) => {
      const [dx, dy] = offsetOf(d);
      return dx === Math.sign(x - nearX) && dy === Math.sign(y - nearY);
    });
    if (diagonal === undefined || neighbour(layout, nearest.cell, diagonal) === null) return null;
  }
  return walk(layout, walk(layout, nearest, "right", x - nearX), "up", nearY - y);
}

/** The window that starts `origin` cells from the diagram's corner, with `margin` ghosts round it, row by row. */
export function unroll(layout: Layout, origin: Offset, margin: number): Spot[] {
  const spots: Spot[] = [];
  for (let y = -margin; y < layout.height + margin; y++) {
    for (let x = -margin; x < layout.width + margin; x++) {
      const walker = walkerAt(layout, x + origin.x, y + origin.y);
      const ghost = x < 0 || y < 0 || x >= layout.width || y >= layout.height;
      if (walker) spots.push({ ...walker, x, y, ghost });
    }
  }
  return spots;
}

export interface Axes {
  x: boolean;
  y: boolean;
}

/** The axes along which a seam leads out of the diagram. */
export function gluedAxes(layout: Layout): Axes {
  const sides = layout.seams.flatMap((seam) => seam.arrows.map((arrow) => arrow.side));
  return { x: sides.includes(LEFT) || sides.includes(RIGHT), y: sides.includes(UP) || sides.includes(DOWN) };
}

/** The axes along which the window may slide. With a cone point inside it, it would show some cells twice. */
export function slidingAxes(layout: Layout): Axes {
  return layout.cones.length > 0 ? { x: false, y: false } : gluedAxes(layout);
}

/** Keeps an origin small. Twice across brings any board back as it was, even through a mirror. */
export function slide(layout: Layout, origin: Offset, by: Offset): Offset {
  const axes = slidingAxes(layout);
  return {
    x: axes.x ? (origin.x + by.x) % (2 * layout.width) || 0 : 0,
    y: axes.y ? (origin.y + by.y) % (2 * layout.height) || 0 : 0,
  };
}
