export interface Layout {
  surface: string;
  width: number;
  height: number;
  columns: string[];
  rows: string[];
  names: string[];
  next: number[];
  twists: number[];
  seams: Seam[];
  cones: Point[];
}
export interface Seam { arrows: [Arrow, Arrow] }
export interface Arrow { tail: Point; head: Point; side: number }
export interface Point { x: number; y: number }
