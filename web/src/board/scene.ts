// What a game tells the two board views. They draw it and report picks; they know no rules.
import type { Signal } from "@preact/signals";
import type { Layout } from "../wire/diagram";

/** A cell's number: row by row from the top left of the diagram. */
export type Cell = number;

/** One of eight directions on the diagram, clockwise from 0, which is up. */
export type Direction = number;

/** Whose piece it is: 0 is drawn dark and 1 light. */
export type Owner = 0 | 1;

/**
 * One coat of a drawing. A colour is the name of a token, such as "--man-light". Strokes have round ends and joins.
 * A glyph is set in bold --font-glyph, with its middle at `y`.
 */
export type Layer =
  | { path: string; fill?: string; stroke?: string; strokeWidth?: number }
  | { glyph: string; fill: string; size: number; y: number };

/** A man's picture, in a square from -50 to 50, pointing up. Both views paint the same one. */
export interface Art {
  /** The same for the same picture, and fit to be an element's id. */
  id: string;
  /** The SVG path of the tile that the picture lies on, if it does not stand free. The first layer fills it with the colour of its sides. */
  tile?: string;
  layers: readonly Layer[];
}

export interface Piece {
  owner: Owner;
  /** Without it, the piece is a stone. */
  art?: Art;
  /** Where on the diagram it points. Without it, it is upright wherever it is seen. */
  facing?: Direction;
}

/** A path passing through a cell's centre. It comes in from one direction and goes out by another. */
export interface PathStep {
  cell: Cell;
  /** Null where the path starts. */
  from: Direction | null;
  /** Null where the path ends. */
  to: Direction | null;
}

/** The way by which a man may go, has gone or should go, or by which it checks a king. */
export interface Route {
  kind: "reach" | "last" | "hint" | "check";
  steps: readonly PathStep[];
}

/** What a game adds to a scene if its men move. */
export interface Movement {
  /** The cells whose men may be dragged. A drag is reported as a pick where it starts and one where it ends. */
  movable: ReadonlySet<Cell>;
  selected: Cell | null;
  /** Where the selected man may go. Of its routes, those that end on the hovered cell stand out. */
  reach: ReadonlySet<Cell>;
  /** The cell of a king in check. */
  checked: Cell | null;
  routes: readonly Route[];
}

export interface Chain {
  stones: readonly Cell[];
  liberties: readonly Cell[];
}

/** What a game adds to a scene if its stones form chains and its points are counted. */
export interface Study {
  /** By cell, the chain that stands there. The views light up that of the hovered or touched stone, and its liberties. */
  chains: ReadonlyMap<Cell, Chain>;
  /** The stone that was last tapped, for where there is no pointer to hover. */
  touched: Cell | null;
  /** Stones that are taken to be dead. */
  dead: ReadonlySet<Cell>;
  /** Whom each point counts for, of those that hold no living stone. Empty while no count is shown. */
  territory: ReadonlyMap<Cell, Owner>;
}

/** Where a path meets the border. The two ends of a crossing share a number. */
export interface Gate {
  cell: Cell;
  toward: Direction;
  number: number;
}

/** What explains a move. The scene's paths are then its own. */
export interface Trace {
  /** Whether the paths are the ways of men, and so have arrowheads. */
  directed: boolean;
  gates: readonly Gate[];
  /** The chain to light up. */
  chain: Chain | null;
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
  movement?: Movement;
  study?: Study;
  trace?: Trace;
}

/** A drag is a "lift", and then a "drop" unless it ends off the board. */
export type PickedBy = "mouse" | "touch" | "keyboard" | "lift" | "drop";

export interface BoardProps {
  layout: Layout;
  scene: Scene;
  /** Whether the diagram is seen from its top, upside down. */
  flipped?: boolean;
  /** The cell under the pointer or the keyboard's cursor. Both views read and write the same signal. */
  hover: Signal<Cell | null>;
  /** Called for any cell, target or not. */
  onPick: (cell: Cell, by: PickedBy) => void;
}

/** Only diagonals end at cone points. A game of chains has none, so its views leave those points unmarked. */
export function hasDiagonals(scene: Scene): boolean {
  return !scene.study;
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
