// A lattice cut into layers, each laid flat. One unit is the room for a stone, as on any flat board.
import type { Offset } from "../../flat/cover";
import type { Cell } from "../../scene";
import { type Axis, axesAcross, type Crystal, placeOf, type Slice } from "../crystal";

/** Where a point is drawn. As with a spot, its middle lies half a unit right of this and half a unit below. */
export interface Site extends Offset {
  cell: Cell;
}

export type Bond = readonly [Site, Site];

/** A bond that leaves a layer, and the place in that layer's picture where its far end is marked. */
export interface Link {
  from: Site;
  to: Site;
  rising: boolean;
}

export interface Layer extends Slice {
  /** In reading order. */
  sites: readonly Site[];
  bonds: readonly Bond[];
  links: readonly Link[];
  /** The bonds between the far ends of links, without which a sparse layer would fall into pieces. */
  bridges: readonly Bond[];
}

export interface Stack {
  /** From the lowest. */
  layers: readonly Layer[];
  /** The side of the square that holds the sites of any layer, from the first one's middle to the last one's. */
  span: number;
  /** The least distance between two sites of a layer. */
  gap: number;
}

/** How far aslant a neighbour is marked that lies straight above or below. */
const ASLANT = 0.43;

export function stackOf(crystal: Crystal, axis: Axis): Stack {
  const { places, neighbours, low, high } = crystal;
  const [right, up] = axesAcross(axis);
  const levelOf = (cell: Cell) => placeOf(crystal, cell)[axis];
  const { unit, gap } = scaleOf(crystal, axis);
  const siteOf = (cell: Cell): Site => {
    const place = placeOf(crystal, cell);
    return { cell, x: (place[right] - low[right]) / unit, y: (high[up] - place[up]) / unit };
  };
  const bondsAmong = (cells: ReadonlySet<Cell>): Bond[] =>
    crystal.bonds
      .filter(([a, b]) => cells.has(a) && cells.has(b) && levelOf(a) === levelOf(b))
      .map(([a, b]) => [siteOf(a), siteOf(b)]);

  function layerAt(level: number): Layer {
    const cells = [...places.keys()].filter((cell) => levelOf(cell) === level);
    const sites = cells.map(siteOf).sort((a, b) => a.y - b.y || a.x - b.x);
    const inPlace = new Set<Cell>();
    const links = sites.flatMap((from) =>
      (neighbours[from.cell] ?? []).flatMap((cell): Link[] => {
        const [to, rise] = [siteOf(cell), levelOf(cell) - level];
        if (rise === 0) return [];
        if (apart(from, to) > 0) inPlace.add(cell);
        else Object.assign(to, { x: to.x + rise * ASLANT, y: to.y - rise * ASLANT });
        return [{ from, to, rising: rise > 0 }];
      }),
    );
    return { axis, level, sites, links, bonds: bondsAmong(new Set(cells)), bridges: bondsAmong(inPlace) };
  }

  return {
    layers: Array.from({ length: high[axis] - low[axis] + 1 }, (_, i) => layerAt(low[axis] + i)),
    span: Math.max(high[right] - low[right], high[up] - low[up]) / unit,
    gap: gap / unit,
  };
}

/** In the lattice's own lengths. The unit is as large as leaves the bonds, and the marks of links, clear of the stones. */
function scaleOf({ places, bondLength }: Crystal, axis: Axis): { unit: number; gap: number } {
  const [right, up] = axesAcross(axis);
  let gap = 2 * bondLength;
  let beside = Infinity;
  for (const a of places) {
    for (const b of places) {
      const rise = b[axis] - a[axis];
      if (rise !== 0 && rise !== 1) continue;
      const across = Math.hypot(a[right] - b[right], a[up] - b[up]) || Infinity;
      if (rise === 0) gap = Math.min(gap, across);
      else beside = Math.min(beside, across);
    }
  }
  return { unit: Math.min(0.82 * gap, 1.2 * beside), gap };
}

export function apart(a: Offset, b: Offset): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Of equally near sites, the first. */
export function nearest(sites: readonly Site[], to: Offset): Site | undefined {
  return sites.toSorted((a, b) => apart(a, to) - apart(b, to))[0];
}
