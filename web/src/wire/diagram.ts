// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Arrow {
  tail: Point;
  head: Point;
  side: number;
}

export interface Layout {
  surface: string;
  width: number;
  height: number;
  columns: Array<string>;
  rows: Array<string>;
  names: Array<string>;
  next: Array<number>;
  twists: Array<number>;
  seams: Array<Seam>;
  cones: Array<Point>;
}

export interface Point {
  x: number;
  y: number;
}

export interface Seam {
  arrows: [Arrow, Arrow];
}
