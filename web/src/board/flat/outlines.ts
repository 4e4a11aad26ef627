// SVG path data for what is drawn over a window's spots. One unit is one cell.
import type { Arrow, Layout } from "../../wire/diagram";
import { type Cell, type Direction, offsetOf, type PathStep } from "../scene";
import { DOWN, LEFT, neighbour, type Offset, onScreen, RIGHT, type Spot, UP } from "./cover";

/** A line from a spot's centre to its side or corner. */
function spoke(spot: Spot, direction: Direction): string {
  const [dx, dy] = offsetOf(onScreen(spot, direction));
  return `M${spot.x + 0.5} ${spot.y + 0.5}l${dx / 2} ${dy / 2}`;
}

export function centreOf({ x, y }: Offset): string {
  return `translate(${x + 0.5} ${y + 0.5})`;
}

export function areaOf(spots: readonly Spot[]): string {
  return spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/** Lines through the points: they run on across a seam, and end at the last point before an edge. */
export function gridOf(layout: Layout, spots: readonly Spot[]): string {
  return spots
    .flatMap((spot) =>
      [UP, RIGHT, DOWN, LEFT].filter((d) => neighbour(layout, spot.cell, d) !== null).map((d) => spoke(spot, d)),
    )
    .join("");
}

export function pathOf(steps: readonly PathStep[], spots: readonly Spot[]): string {
  return steps
    .flatMap(({ cell, from, to }) =>
      spots
        .filter((spot) => spot.cell === cell)
        .flatMap((spot) => [from, to].map((direction) => (direction === null ? "" : spoke(spot, direction)))),
    )
    .join("");
}

/** The cells along an arrow from tail to head, and the direction in which it points. */
function cellsAlong(layout: Layout, { tail, head, side }: Arrow): { cells: Cell[]; heading: Direction } {
  const [dx, dy] = [Math.sign(head.x - tail.x), Math.sign(head.y - tail.y)];
  const cells = Array.from({ length: Math.abs(head.x - tail.x + head.y - tail.y) }, (_, i) => {
    const x = Math.min(Math.floor(tail.x + (i + 0.5) * dx), layout.width - 1);
    const y = Math.floor(tail.y + (i + 0.5) * dy) - (side === DOWN ? 1 : 0);
    return y * layout.width + x;
  });
  return { cells, heading: dx ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP };
}

/** How a seam's arrowheads are drawn. */
export interface Chevrons {
  size: number;
  /** How far from its tail each group stands, on an arrow that runs beside `cells`. */
  stations: (cells: readonly Cell[], layout: Layout) => number[];
}

/**
 * A seam's line, and its arrowheads: as many in a row as its number, so that colour is not the only sign.
 * A custom board's have one head, and a tag.
 */
export function seamOf(
  layout: Layout,
  index: number,
  spots: readonly Spot[],
  { size, stations }: Chevrons,
): { line: string; heads: string } {
  const line = new Set<string>(); // the cells on its two sides give the same strokes
  const heads = new Set<string>();
  const extraHeads = layout.custom ? 0 : index;
  for (const arrow of layout.seams[index]?.arrows ?? []) {
    const { cells, heading } = cellsAlong(layout, arrow);
    const distances = stations(cells, layout);
    for (const spot of spots) {
      const place = cells.indexOf(spot.cell);
      if (place < 0) continue;
      const [outX, outY] = offsetOf(onScreen(spot, arrow.side));
      const [dx, dy] = offsetOf(onScreen(spot, heading));
      const [x, y] = [spot.x + (1 + outX + dx) / 2, spot.y + (1 + outY + dy) / 2];
      line.add(`M${x} ${y}l${-dx} ${-dy}`);
      const station = distances.find((distance) => Math.ceil(distance) === place + 1);
      for (let n = 0; n <= extraHeads && !spot.ghost && station !== undefined; n++) {
        const ahead = station - place - 1 + size * (0.6 + 1.3 * (n - extraHeads / 2));
        const [backX, backY] = [x + (ahead - size) * dx, y + (ahead - size) * dy];
        const [wingX, wingY] = [size * dy, size * dx];
        heads.add(
          `M${backX + wingX} ${backY + wingY}L${x + ahead * dx} ${y + ahead * dy}L${backX - wingX} ${backY - wingY}`,
        );
      }
    }
  }
  return { line: [...line].join(""), heads: [...heads].join("") };
}

interface Tag extends Offset {
  seam: number;
  /** Where its arrow points, and on which side of its chart that lies. */
  heading: Direction;
  side: Direction;
}

/** Where each arrow beside the spots has its tag: near its middle, where four cells meet. */
export function tagsOf(layout: Layout, spots: readonly Spot[]): Tag[] {
  return layout.seams.flatMap(({ arrows }, seam) =>
    arrows.flatMap((arrow) => {
      const { cells, heading } = cellsAlong(layout, arrow);
      if (!spots.some((spot) => !spot.ghost && spot.cell === cells[0])) return [];
      const [dx, dy] = offsetOf(heading);
      const along = Math.floor(cells.length / 2);
      return [{ seam, heading, side: arrow.side, x: arrow.tail.x + along * dx, y: arrow.tail.y + along * dy }];
    }),
  );
}

/** Where cone points show: at each corner that a diagonal cannot cross, though both sides that meet there can be. */
export function conesOf(layout: Layout, spots: readonly Spot[]): Offset[] {
  // A custom board may also have such corners on its boundary.
  if (layout.custom) return layout.cones.filter(({ chart = 0 }) => chart === spots[0]?.chart);
  const cones = new Map<string, Offset>();
  for (const spot of spots) {
    const open = (direction: Direction) => neighbour(layout, spot.cell, direction & 7) !== null;
    for (const corner of [1, 3, 5, 7].filter((d) => !open(d) && open(d - 1) && open(d + 1))) {
      const [dx, dy] = offsetOf(onScreen(spot, corner));
      const [x, y] = [spot.x + (1 + dx) / 2, spot.y + (1 + dy) / 2];
      cones.set(`${x},${y}`, { x, y });
    }
  }
  return [...cones.values()];
}
