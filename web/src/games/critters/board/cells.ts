import type { Cells } from "../../../wire/automaton";

export interface Cell {
  y: number;
  x: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Region = Cell & Size;

/** Cell (y, x) is bit y * width + x, the lowest bit of a byte first. */
export interface Grid extends Size {
  bits: Uint8Array;
}

export const ORIGIN: Cell = { y: 0, x: 0 };

export function unpack({ width, height, bits }: Cells): Grid {
  const text = atob(bits);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return { width, height, bits: bytes };
}

/** The grid that rows such as `.oo.` picture. */
export function gridOf(rows: readonly string[]): Grid {
  const cells = rows.join("");
  const bits = new Uint8Array(Math.ceil(cells.length / 8));
  for (let i = 0; i < cells.length; i++) if (cells[i] === "o") bits[i >> 3] = (bits[i >> 3] ?? 0) | (1 << (i & 7));
  return { width: rows[0]?.length ?? 0, height: rows.length, bits };
}

export function contains({ width, height }: Size, { y, x }: Cell): boolean {
  return y >= 0 && y < height && x >= 0 && x < width;
}

export function isLive(grid: Grid, y: number, x: number): boolean {
  const i = y * grid.width + x;
  return contains(grid, { y, x }) && (((grid.bits[i >> 3] ?? 0) >> (i & 7)) & 1) === 1;
}

/** The part of a region that lies on a board. */
export function clip(region: Region, { width, height }: Size): Region {
  const [y, x] = [Math.max(0, region.y), Math.max(0, region.x)];
  return {
    y,
    x,
    width: Math.max(0, Math.min(width, region.x + region.width) - x),
    height: Math.max(0, Math.min(height, region.y + region.height) - y),
  };
}

/** Visits the live cells of a region that lies on the grid, row by row. */
export function forEachLive({ width, bits }: Grid, region: Region, visit: (y: number, x: number) => void): void {
  for (let y = region.y; y < region.y + region.height; y++) {
    const row = y * width;
    for (let i = row + region.x, end = i + region.width; i < end; i++) {
      const rest = (bits[i >> 3] ?? 0) >> (i & 7);
      if (rest === 0) i |= 7;
      else if (rest & 1) visit(y, i - row);
    }
  }
}

export function liveCells(grid: Grid, region: Region = { ...ORIGIN, ...grid }): Cell[] {
  const cells: Cell[] = [];
  forEachLive(grid, clip(region, grid), (y, x) => cells.push({ y, x }));
  return cells;
}

/** The cells of a straight stroke, after `from` and up to `to`. */
export function stroke(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.y - from.y), Math.abs(to.x - from.x));
  return Array.from({ length: steps }, (_, i) => ({
    y: Math.round(from.y + ((to.y - from.y) * (i + 1)) / steps),
    x: Math.round(from.x + ((to.x - from.x) * (i + 1)) / steps),
  }));
}
