// From where a board of men is first seen. These are composed by eye, round the armies' starting places.
import type { Layout } from "../../wire/diagram";
import type { Vec } from "../shapes/vector";

export interface View {
  /** The direction from the middle of the shape to the eye. */
  eye: Vec;
  /** What is upward on the screen. */
  up: Vec;
}

/** The view of the side that sits at the foot of the diagram, and that of the other. */
export type Homes = readonly [near: View, far: View];

const UP: Vec = [0, 1, 0];
const DOWN: Vec = [0, -1, 0];

const TABLE: Homes = [
  { eye: [0, -0.4, 1], up: UP },
  { eye: [0, 0.4, 1], up: DOWN },
];

const HOMES: Partial<Record<Layout["ground"], Record<string, Homes>>> = {
  chequered: {
    plane: TABLE,
  },
  squares: {
    plane: TABLE,
  },
};

/** A board with no views of its own has its shape's, which for the far side is upside down. */
export function homesOf({ ground, surface }: Layout, eye: Vec): Homes {
  return (
    HOMES[ground]?.[surface] ?? [
      { eye, up: UP },
      { eye, up: DOWN },
    ]
  );
}
