// What differs between a board of stones and one of men. The rest of the flat view serves both.
import type { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Layout } from "../../wire/diagram";
import type { Cell, Piece, Scene } from "../scene";
import type { Spot } from "./cover";
import type { Plan, Size } from "./frame";
import type { Chevrons } from "./outlines";

export interface LayerProps {
  layout: Layout;
  spots: readonly Spot[];
  scene: Scene;
}

/** What is needed to draw on points, which a layer of a lattice also has. */
export interface PointsProps {
  spots: readonly Pick<Spot, "cell" | "x" | "y">[];
  scene: Scene;
}

export interface AimProps extends LayerProps {
  hover: Signal<Cell | null>;
}

export interface Painter {
  /** Arranges the board for a pane of so many pixels, or for a column of any height. */
  plan: (layout: Layout, pane: Size | null) => Plan;
  chevrons: Chevrons;
  /** The ground and what stands on it, which the ghosts' veil dims. */
  Pieces: FunctionComponent<LayerProps>;
  /** Drawn over the veil and the seams. */
  Marks?: FunctionComponent<LayerProps>;
  /** The only layer that follows the pointer. */
  Aim: FunctionComponent<AimProps>;
  carry?: (press: PointerEvent, piece: Piece, flipped: boolean, onLift: () => void) => void;
}
