// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Arrow {
  tail: Point;
  head: Point;
  side: number;
}

export interface Chain {
  seat: 0 | 1;
  stones: Array<number>;
  liberties: Array<number>;
}

export interface Count {
  dead: Array<number>;
  proposal: string;
  owners: Array<0 | 1 | null>;
  black: number;
  white: number;
  komi: number;
}

export interface Figure {
  role: string;
  promoted?: boolean;
  facing?: number;
}

export interface Goban {
  chains: Array<Chain>;
  legal: Array<number>;
  last: number;
  phase: "playing" | "marking" | "scored";
  firstSeat: 0 | 1;
  toMove: 0 | 1;
  passes: number;
  prisoners: [number, number];
  proposed: boolean;
  count: Count;
}

export interface Held {
  role: string;
  count: number;
}

export interface Lattice {
  places: Array<[number, number, number]>;
  bonds: Array<[number, number]>;
}

export interface Layout {
  surface: string;
  width: number;
  height: number;
  ground: "points" | "squares" | "chequered";
  chartHeight: number;
  custom?: boolean;
  columns: Array<string>;
  rows: Array<string>;
  names: Array<string>;
  next: Array<number>;
  twists: Array<number>;
  seams: Array<Seam>;
  cones: Array<Point>;
  stars?: Array<number>;
  lattice?: Lattice;
}

export interface Man {
  cell: number;
  seat: 0 | 1;
  role: string;
  promoted?: boolean;
  facing?: number;
}

export interface Move {
  action: string;
  from: number;
  to: number;
  becomes: Figure;
  routes: Array<Array<Step>>;
}

export interface Point {
  x: number;
  y: number;
  chart?: number;
}

export interface Seam {
  arrows: [Arrow, Arrow];
}

export interface Setup {
  men: Array<Man>;
  hands: Array<Array<Held>>;
  toMove: 0 | 1;
  castling: string;
}

export interface Step {
  cell: number;
  from: number | null;
  to: number | null;
}

export interface Tableau {
  men: Array<Man>;
  hands: Array<Array<Held>>;
  toMove: 0 | 1;
  castling: string;
  position: string;
  moves: Array<Move>;
  last: Move | null;
  checks: Array<Array<Step>>;
  firstSeat: 0 | 1;
  firstNumber: number;
  written: Array<string>;
  kanji?: Array<string>;
}
