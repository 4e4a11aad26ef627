// Lays copies of a board side by side, so that a path which crosses seams runs straight on. One unit is one cell.
import { DOWN, LEFT, type Offset, onScreen, RIGHT, type Spot, step, UP } from "../board/flat/cover";
import type { Box } from "../board/flat/frame";
import { type Cell, type Direction, offsetOf, type PathStep, reverse } from "../board/scene";
import type { Layout } from "../wire/diagram";

export interface Tile extends Spot {
  /** The same for all tiles of one copy of the board. */
  copy: string;
}

const SIDES = [UP, RIGHT, DOWN, LEFT];

export const keyOf = ({ x, y }: Offset): string => `${x},${y}`;

/** Only a custom board's charts are copied one by one. */
export function chartOf({ custom, width, chartHeight }: Layout, cell: Cell): number {
  return custom ? Math.floor(cell / width / chartHeight) : 0;
}

/** A copy is known by how it is turned, and by where that puts the diagram's first cell. */
function tileAt(layout: Layout, spot: Omit<Spot, "ghost">): Tile {
  const [column, row] = [spot.cell % layout.width, Math.floor(spot.cell / layout.width)];
  const [across, down] = [offsetOf(onScreen(spot, RIGHT)), offsetOf(onScreen(spot, DOWN))];
  const corner = [spot.x - column * across[0] - row * down[0], spot.y - column * across[1] - row * down[1]];
  return { ...spot, ghost: false, copy: [...corner, spot.up, spot.right, chartOf(layout, spot.cell)].join() };
}

/** The tile one step away in a direction on the diagram. */
function beyond(layout: Layout, from: Tile, direction: Direction): Tile | null {
  const next = step(layout, from, direction);
  const [dx, dy] = offsetOf(onScreen(from, direction));
  return next && tileAt(layout, { ...next, x: from.x + dx, y: from.y + dy });
}

/**
 * Lays out each path from where its first cell first appeared. Round a cone point two
 * branches of a chain may claim one place, and then the later one is left out.
 */
export function layPaths(layout: Layout, paths: readonly (readonly PathStep[])[], flipped: boolean): Tile[][] {
  const [up, right] = flipped ? [DOWN, LEFT] : [UP, RIGHT];
  const origin = tileAt(layout, { cell: paths[0]?.[0]?.cell ?? 0, x: 0, y: 0, up, right });
  const first = new Map<Cell, Tile>([[origin.cell, origin]]);
  const claimed = new Map([[keyOf(origin), origin.cell]]);
  return paths.map((steps) => {
    const line: Tile[] = [];
    let at = first.get(steps[0]?.cell ?? -1) ?? null;
    for (const { to } of steps) {
      if (!at || (claimed.get(keyOf(at)) ?? at.cell) !== at.cell) break;
      claimed.set(keyOf(at), at.cell);
      if (!first.has(at.cell)) first.set(at.cell, at);
      line.push(at);
      at = to === null ? null : beyond(layout, at, to);
    }
    return line;
  });
}

/**
 * Fills a region with the copies that the given tiles are in. With `onward` it goes on into the copies
 * beyond those, which is only sound with no cone point, since the ways round one disagree.
 */
export function fill(layout: Layout, seeds: readonly Tile[], inside: (at: Offset) => boolean, onward: boolean): Tile[] {
  const tiles = new Map(seeds.map((tile) => [keyOf(tile), tile]));
  for (const tile of tiles.values()) {
    for (const side of SIDES) {
      const next = beyond(layout, tile, side);
      if (next && inside(next) && !tiles.has(keyOf(next)) && (onward || next.copy === tile.copy))
        tiles.set(keyOf(next), next);
    }
  }
  return [...tiles.values()];
}

export function boundsOf(tiles: readonly Offset[]): Box {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

type Pose = "same" | "mirrored" | "turned";

/** How one copy lies, seen from another. */
export function poseOf(tile: Tile, from: Tile): Pose {
  if (((tile.right - tile.up) & 7) !== ((from.right - from.up) & 7)) return "mirrored";
  return tile.up === from.up ? "same" : "turned";
}

/** The label of a tile's line of cells, where that line runs toward a side of the screen. */
export function labelOf(layout: Layout, tile: Tile, side: Direction): string {
  const alongRow = [side, reverse(side)].includes(onScreen(tile, RIGHT));
  return (
    (alongRow ? layout.rows[Math.floor(tile.cell / layout.width)] : layout.columns[tile.cell % layout.width]) ?? ""
  );
}
