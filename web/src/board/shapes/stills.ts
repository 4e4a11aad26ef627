// What each surface's picture shows.
import type { Layout } from "../../wire/diagram";
import type { Vec } from "./vector";

/** A surface with a game of gomoku on it, on a board of POINTS by POINTS. */
interface Sitting {
  /** The home view, carried round the shape so as to bring a seam to the front. */
  eye: Vec;
  /** The seam along the left, right, top and bottom sides, with a dash for a free edge. */
  seams: string;
  /** The light stones' five, each point followed by the way the line runs through it. */
  five: string;
  dark: string;
  light: string;
}

export interface Still extends Sitting {
  ground: Layout["ground"];
  columns: number;
  rows: number;
}

const POINTS = 11;

const NO_STONES = { five: "", dark: "", light: "" };

const SITTINGS: Readonly<Record<string, Sitting>> = {
  plane: { eye: [0.3, -0.75, 1], seams: "----", five: "d6- e6- f6- g6- h6-", dark: "c6 e5 f7 g5 e8 h4", light: "f4" },
  cylinder: { eye: [0.7, 1.2, -3], seams: "00--", five: "j6- k6- a6- b6- i6-", dark: "k5 a7 j8 a4 k9", light: "j3" },
  torus: {
    eye: [0.2, 1, -1],
    seams: "0011",
    five: "j4- k4- a4- b4- i4-",
    dark: "k5 a3 j6 b5 d3 f2 h3",
    light: "a6 e3",
  },
  mobius: { eye: [-1.3, 3, -2], seams: "00--", five: "j6- k6- a6- b6- c6-", dark: "a3 b9 k9 d6 e4 g6", light: "f8" },
  klein: { eye: [0, -1, -3], seams: "0011", five: "c10| c11| c1| c2| c3|", dark: "b1 d11 b10 d2 f1 h11", light: "e11" },
  projective: { eye: [-1, 1, 1], seams: "0011", five: "g4| g3| g2| g1| e11|", dark: "h3 f4 h7 i8 g6 f11", light: "h8" },
  sphere: {
    eye: [0.2, 0.2, -1],
    seams: "0101",
    five: "j3| j2| j1| a10- b10-",
    dark: "k1 a8 b11 k4 a6 g1",
    light: "i1",
  },
};

/** A board of squares is shown empty. Undefined for a surface that has no picture. */
export function stillOf(surface: string, ground: Layout["ground"]): Still | undefined {
  if (surface === "genus2") {
    return { ...NO_STONES, eye: [0, 0, 1], seams: "0011", ground, columns: 12, rows: 24 };
  }
  const sitting = SITTINGS[surface];
  if (!sitting) return undefined;
  if (ground === "points") return { ...sitting, ground, columns: POINTS, rows: POINTS };
  return { ...sitting, ...NO_STONES, ground, columns: surface === "plane" ? 8 : 14, rows: 8 };
}

export interface Placed {
  x: number;
  y: number;
  /** "-" or "|" for a stone of the five, and otherwise empty. */
  run: string;
}

export function parsePoints(points: string): Placed[] {
  return (points.match(/\S+/g) ?? []).map((name) => ({
    x: name.charCodeAt(0) - 97,
    y: Number.parseInt(name.slice(1), 10) - 1,
    run: name.replace(/\w/g, ""),
  }));
}
