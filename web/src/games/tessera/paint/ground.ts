// The tiles, and the warnings on their walls.
import type { TesseraTile } from "../../../wire/arcade";
import type { Scene, Warning } from "../scene";
import { CELLS, type Outline, placed, RING, TUBE } from "../skin/skin";
import { colourOf, shortWall, traceTile } from "../skin/tiles";
import type { Brush } from "./brush";

const ROWS = Array.from({ length: TUBE }, (_, v) => v);

/** No part of a tile is farther than this from its centre. */
const TILE_REACH = 0.85;

export function paintTiles(brush: Brush, { splits, trodden }: Scene, tile: TesseraTile): void {
  const outline: Outline = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const x = cell % RING;
    const y = Math.floor(cell / RING);
    if (!brush.lens.shows(x + 0.5, y + 0.5, TILE_REACH)) continue;
    traceTile(outline, x, y, splits, tile);
    brush.path(outline).fill(colourOf(x, y));
    const weight = trodden.get(cell);
    if (weight) brush.fill("trodden", 0.6 * weight);
    brush.stroke("wall", 0.03);
  }
}

/** A wall about to close is thick and solid, and one about to open is thin and dashed. */
export function paintWarnings(brush: Brush, { closing, opening }: Scene, pulse: number): void {
  const { context, lens } = brush;
  const inSight = (columns: Warning[]) =>
    columns.flatMap(({ u, split }) => {
      const wall = shortWall(split);
      return ROWS.filter((v) => lens.shows(u, v, 0.1)).map((v) => placed(wall, { u, v }));
    });
  brush.path(...inSight(closing)).stroke("closing", 0.05 + 0.04 * pulse);
  context.setLineDash([0.06 * lens.cell, 0.09 * lens.cell]);
  brush.path(...inSight(opening)).stroke("ghost", 0.035, 0.55 + 0.3 * pulse);
  context.setLineDash([]);
}
