import type { Signal } from "@preact/signals";
import type { BoardProps } from "../scene";
import type { Crystal, Slice } from "./crystal";

/** What both views of a lattice are told. */
export interface LatticeProps extends BoardProps {
  crystal: Crystal;
  /** The current layer. Both views read and write the same signal. */
  slice: Signal<Slice>;
}

/** How many layers each key climbs, in either view. */
export const LAYER_KEYS: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };
