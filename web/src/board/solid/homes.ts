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

function views(eye: Vec, up: Vec, farEye: Vec, farUp: Vec): Homes {
  return [
    { eye, up },
    { eye: farEye, up: farUp },
  ];
}

const TABLE = views([0, -0.4, 1], UP, [0, 0.4, 1], DOWN);

/** Each shows a side's king, with its own men low in the picture and as many of the others as may be. */
const HOMES: Partial<Record<Layout["ground"], Record<string, Homes>>> = {
  chequered: {
    plane: TABLE,
    cylinder: views([0, -1, 3], UP, [0, 1, 3], DOWN),
    mobius: views([0, -0.8, -0.6], [0, 0, 1], [0, -0.75, -0.65], [0, 0, -1]),
    torus: views([-0.2, -0.75, -0.62], [0, 0, 1], [0.2, -0.75, 0.62], [0, 0, -1]),
    klein: views([0, -0.5, 0.85], UP, [0, -0.5, 0.85], DOWN),
    genus2: views([-0.25, -0.2, -1], [-0.7, 1, 0], [0.25, -0.2, 1], [0.7, 1, 0]),
  },
  squares: {
    plane: TABLE,
    torus: views([0.12, 0.72, 0.7], UP, [0.12, 0.72, -0.7], UP),
    klein: views([0.1, 0, 1], UP, [0.1, 0, -1], DOWN),
    genus2: views([0.3, 0.25, -1], [0.7, -1, 0], [-0.3, -0.25, -1], [-0.7, 1, 0]),
  },
};

/** A board with no views of its own has its shape's, which for the far side is upside down. */
export function homesOf({ ground, surface }: Layout, eye: Vec): Homes {
  return HOMES[ground]?.[surface] ?? views(eye, UP, eye, DOWN);
}
