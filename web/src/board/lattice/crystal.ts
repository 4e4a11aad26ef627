// A lattice as its two views need it, and the layer of it that they share.
import type { Lattice } from "../../wire/diagram";
import type { Cell, Owner, Scene } from "../scene";
import { distance, type Vec } from "../shapes/vector";

export type Axis = 0 | 1 | 2;

export const AXES: readonly Axis[] = [0, 1, 2];
export const AXIS_NAMES = ["x", "y", "z"] as const;

/** One layer: the points whose coordinate on an axis is `level`. */
export interface Slice {
  axis: Axis;
  level: number;
}

export interface Crystal extends Lattice {
  neighbours: readonly (readonly Cell[])[];
  /** The least and the greatest coordinates. Every whole level between them has points. */
  low: Vec;
  high: Vec;
  bondLength: number;
}

export function crystalOf(lattice: Lattice): Crystal {
  const { places, bonds } = lattice;
  const neighbours = places.map((): Cell[] => []);
  for (const [a, b] of bonds) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  const corner = (extreme: typeof Math.min): Vec => {
    const along = (axis: Axis) => extreme(...places.map((place) => place[axis]));
    return [along(0), along(1), along(2)];
  };
  const [a, b] = bonds[0] ?? [0, 0];
  const bondLength = distance(placeOf(lattice, a), placeOf(lattice, b));
  return { places, bonds, neighbours, low: corner(Math.min), high: corner(Math.max), bondLength };
}

export function placeOf({ places }: Lattice, cell: Cell): Vec {
  return places[cell] ?? [0, 0, 0];
}

/** The axes that run rightward and upward in a layer, seen from its higher side. */
export function axesAcross(axis: Axis): readonly [right: Axis, up: Axis] {
  return (
    [
      [1, 2],
      [2, 0],
      [0, 1],
    ] as const
  )[axis];
}

export function sliceThrough(crystal: Crystal, axis: Axis, cell: Cell): Slice {
  return { axis, level: placeOf(crystal, cell)[axis] };
}

export function middleSlice({ low, high }: Crystal, axis: Axis): Slice {
  return { axis, level: (low[axis] + high[axis]) >> 1 };
}

/** The layer so many higher, or the last one that way. */
export function shifted({ low, high }: Crystal, { axis, level }: Slice, by: number): Slice {
  return { axis, level: Math.min(Math.max(level + by, low[axis]), high[axis]) };
}

/** How many layers from a slice a point lies. */
export function layersFrom(crystal: Crystal, { axis, level }: Slice, cell: Cell): number {
  return Math.abs(placeOf(crystal, cell)[axis] - level);
}

/** Whose chain a bond lies within, if anyone's. */
export function bondOwner({ pieces }: Scene, a: Cell, b: Cell): Owner | undefined {
  const owner = pieces.get(a)?.owner;
  return owner === pieces.get(b)?.owner ? owner : undefined;
}

/** The point whose bonds are lit. A finger cannot hover, so its last tap serves. */
export function aimOf({ marks, study }: Scene, hovered: Cell | null): Cell | null {
  return hovered ?? marks.pending[0] ?? study?.touched ?? null;
}

/** The neighbours to ring. A stone's are not, since the rings would pass for those of its chain. */
export function ringedNeighbours(crystal: Crystal, scene: Scene, aim: Cell | null): readonly Cell[] {
  return aim === null || scene.pieces.has(aim) ? [] : (crystal.neighbours[aim] ?? []);
}
