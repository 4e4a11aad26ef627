// Chooses how much of the unrolled plane to show, and at what size.
import { best } from "../board/best";
import type { Offset } from "../board/flat/cover";
import { type Box, type Size, within } from "../board/flat/frame";
import type { Layout } from "../wire/diagram";
import { boundsOf, fill, type Tile } from "./unrolling";

/** In pixels: the room for labels on each side, and the sizes between which a cell is kept if the width allows. */
export const MARGIN = 16;
const SMALLEST = 17;
const LARGEST = 36;

export interface Picture {
  tiles: Tile[];
  box: Box;
  /** A cell's size in pixels. */
  scale: number;
}

/** The path with a cell to spare all round, or else all of each copy that it visits. It grows taller than `room` rather than too small to read. */
export function pictureOf(layout: Layout, path: readonly Tile[], room: Size, whole: boolean): Picture {
  const [width, height] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  if (whole) {
    const tiles = fill(layout, path, () => true, false);
    const box = boundsOf(tiles);
    return { tiles, box, scale: Math.min(width / box.width, (1.5 * height) / box.height, LARGEST) };
  }
  const needed = boundsOf(path);
  const scale = Math.min(width / (needed.width + 2), Math.max(height / (needed.height + 2), SMALLEST), LARGEST);
  const spare = (pixels: number, cells: number) => Math.max(Math.floor((pixels / scale - cells) / 2), 1);
  const [x, y] = [spare(width, needed.width), spare(height, needed.height)];
  const window = { x: needed.x - x, y: needed.y - y, width: needed.width + 2 * x, height: needed.height + 2 * y };
  const tiles = fill(layout, path, (at) => within(window, at), layout.cones.length === 0);
  return { tiles, box: boundsOf(tiles), scale };
}

/** Where a copy's caption hides least: in the middle of a row, clear of the path and if possible of pieces. */
export function captionAt(copy: readonly Tile[], path: readonly Tile[], occupied: (tile: Tile) => boolean): Offset {
  const { x, y, width, height } = boundsOf(copy);
  const rows = Array.from({ length: height }, (_, row) => ({ x: x + width / 2, y: y + row + 0.5 }));
  const covers = (at: Offset) => (tile: Tile) => tile.y + 0.5 === at.y && Math.abs(tile.x + 0.5 - at.x) < 2;
  const distance = (at: Offset) =>
    Math.min(...path.map((tile) => Math.hypot(tile.x + 0.5 - at.x, tile.y + 0.5 - at.y)));
  const merit = (at: Offset) =>
    distance(at) - (path.some(covers(at)) ? 2 * height : 0) - (copy.filter(covers(at)).some(occupied) ? height : 0);
  return best(rows, merit);
}
