// What each surface's picture shows.
import type { Layout } from "../../wire/diagram";
import type { Vec } from "./vector";

/** An empty board of squares, a five of gomoku on "points", or a capture of Go. */
export type Motif = Layout["ground"] | "capture";

interface Stones {
  /** Light stones that glow, each point followed by the way a golden line runs through it. */
  lit: string;
  dark: string;
  light: string;
}

interface Sitting {
  /** The home view, carried round the shape so as to bring a seam to the front. */
  eye: Vec;
  /** The seam along the left, right, top and bottom sides, with a dash for a free edge. */
  seams: string;
}

export interface Still extends Sitting, Stones {
  ground: Layout["ground"];
  columns: number;
  rows: number;
}

/** Stones stand on a board of POINTS by POINTS. */
const POINTS = 11;

const NO_STONES: Stones = { lit: "", dark: "", light: "" };

const SITTINGS: Readonly<Record<string, Sitting>> = {
  plane: { eye: [0.3, -0.75, 1], seams: "----" },
  cylinder: { eye: [0.7, 1.2, -3], seams: "00--" },
  torus: { eye: [0.2, 1, -1], seams: "0011" },
  mobius: { eye: [-1.3, 3, -2], seams: "00--" },
  klein: { eye: [0, -1, -3], seams: "0011" },
  projective: { eye: [-1, 1, 1], seams: "0011" },
  sphere: { eye: [0.2, 0.2, -1], seams: "0101" },
};

const FIVES: Readonly<Record<string, Stones>> = {
  plane: { lit: "d6- e6- f6- g6- h6-", dark: "c6 e5 f7 g5 e8 h4", light: "f4" },
  cylinder: { lit: "j6- k6- a6- b6- i6-", dark: "k5 a7 j8 a4 k9", light: "j3" },
  torus: { lit: "j4- k4- a4- b4- i4-", dark: "k5 a3 j6 b5 d3 f2 h3", light: "a6 e3" },
  mobius: { lit: "j6- k6- a6- b6- c6-", dark: "a3 b9 k9 d6 e4 g6", light: "f8" },
  klein: { lit: "c10| c11| c1| c2| c3|", dark: "b1 d11 b10 d2 f1 h11", light: "e11" },
  projective: { lit: "g4| g3| g2| g1| e11|", dark: "h3 f4 h7 i8 g6 f11", light: "h8" },
  sphere: { lit: "j3| j2| j1| a10- b10-", dark: "k1 a8 b11 k4 a6 g1", light: "i1" },
};

/** The lit stone is surrounded, across a seam if there is one. */
const CAPTURES: Readonly<Record<string, Stones>> = {
  plane: { lit: "f6+", dark: "e6 g6 f5 f7 c9 i3", light: "c3 d4 i9 h8" },
  cylinder: { lit: "k6+", dark: "j6 a6 k5 k7 a10", light: "j3 a2 j9" },
  torus: { lit: "k4+", dark: "j4 a4 k3 k5 d3 g2", light: "b5 i5 e3 h3" },
  mobius: { lit: "k6+", dark: "j6 a6 k5 k7 e4 g6", light: "b9 c6 f8" },
  klein: { lit: "c1+", dark: "b1 d1 c2 c11 h11", light: "b10 d3 f1" },
  projective: { lit: "g1+", dark: "f1 h1 g2 e11 h7 g6", light: "h3 f4 h8" },
  sphere: { lit: "j1+", dark: "i1 k1 j2 a10 a6", light: "k4 a8 g1 c10" },
};

/** Undefined for a surface that has no picture. */
export function stillOf(surface: string, motif: Motif): Still | undefined {
  const ground = motif === "capture" ? "points" : motif;
  if (surface === "genus2") {
    return { ...NO_STONES, eye: [0, 0, 1], seams: "0011", ground, columns: 12, rows: 24 };
  }
  const sitting = SITTINGS[surface];
  if (!sitting) return undefined;
  if (ground !== "points") return { ...sitting, ...NO_STONES, ground, columns: surface === "plane" ? 8 : 14, rows: 8 };
  const stones = (motif === "capture" ? CAPTURES : FIVES)[surface] ?? NO_STONES;
  return { ...sitting, ...stones, ground, columns: POINTS, rows: POINTS };
}

interface Placed {
  x: number;
  y: number;
  /** "-", "|" or "+" for a lit stone, and otherwise empty. */
  run: string;
}

export function parsePoints(points: string): Placed[] {
  return (points.match(/\S+/g) ?? []).map((name) => ({
    x: name.charCodeAt(0) - 97,
    y: Number.parseInt(name.slice(1), 10) - 1,
    run: name.replace(/\w/g, ""),
  }));
}
