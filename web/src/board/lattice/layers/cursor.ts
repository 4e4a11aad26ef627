// Where the keyboard's cursor stands among the layers, and where the arrow keys take it.
import type { Offset } from "../../flat/cover";
import type { Cell } from "../../scene";
import { nearest, type Site, type Stack } from "./stack";

function find({ layers }: Stack, cell: Cell | null): { site: Site; sites: readonly Site[] } | undefined {
  for (const { sites } of layers) {
    const site = sites.find((site) => site.cell === cell);
    if (site) return { site, sites };
  }
  return undefined;
}

/** The point of a layer that is nearest to the anchor, or without one to the middle. */
export function cursorIn(stack: Stack, level: number, anchor: Cell | null): Cell {
  const sites = stack.layers.find((layer) => layer.level === level)?.sites ?? [];
  return nearest(sites, find(stack, anchor)?.site ?? { x: stack.span / 2, y: stack.span / 2 })?.cell ?? 0;
}

/**
 * Along the row, or to the nearest point of the next row, and nowhere at the edge. So every point is reached,
 * however sparse the layer. A tie goes left going up and right going down, so that the way back is the same.
 */
export function stepFrom(stack: Stack, cell: Cell, arrow: Offset): Cell {
  const found = find(stack, cell);
  if (!found) return cell;
  const { site, sites } = found;
  const ahead = sites.filter(({ x, y }) =>
    arrow.x === 0 ? arrow.y * (y - site.y) > 0 : y === site.y && arrow.x * (x - site.x) > 0,
  );
  const rowY = ahead.at(arrow.y < 0 ? -1 : 0)?.y;
  const row = ahead.filter(({ y }) => y === rowY);
  return nearest(row, { x: site.x + 0.01 * arrow.y, y: site.y })?.cell ?? cell;
}
