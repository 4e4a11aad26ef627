// What a game tells the two board views. They draw it and report picks; they know no rules.
import type { Signal } from "@preact/signals";
import type { Layout } from "../wire/diagram";

/** A cell's number: row by row from the top left of the diagram. */
export type Cell = number;

/** One of eight directions on the diagram, clockwise from 0, which is up. */
export type Direction = number;

/** Whose piece it is: 0 is drawn dark and 1 light. */
export type Owner = 0 | 1;

export interface Piece {
  owner: Owner;
}

/** A path passing through a cell's centre. It comes in from one direction and goes out by another. */
export interface PathStep {
  cell: Cell;
  /** Null where the path starts. */
  from: Direction | null;
  /** Null where the path ends. */
  to: Direction | null;
}

export interface Scene {
  pieces: ReadonlyMap<Cell, Piece>;
  /** The cells that may be picked now. */
  targets: ReadonlySet<Cell>;
  /** The piece that a pick would place, shown faintly on a hovered or pending target. */
  preview: Piece | null;
  /** Cells to ring: the last move, a tap that awaits confirmation, a suggested move. */
  marks: { last: readonly Cell[]; pending: readonly Cell[]; hint: readonly Cell[] };
  /** Lines to draw over the pieces, such as a winning five. */
  paths: readonly (readonly PathStep[])[];
}

export type PickedBy = "mouse" | "touch" | "keyboard";

export interface BoardProps {
  layout: Layout;
  scene: Scene;
  /** The cell under the pointer or the keyboard's cursor. Both views read and write the same signal. */
  hover: Signal<Cell | null>;
  /** Called for any cell, target or not. */
  onPick: (cell: Cell, by: PickedBy) => void;
}

const OFFSETS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** A direction as a step on the diagram, x rightward and y downward. */
export function offsetOf(direction: Direction): readonly [number, number] {
  return OFFSETS[direction & 7] ?? OFFSETS[0];
}

export function reverse(direction: Direction): Direction {
  return (direction + 4) & 7;
}
