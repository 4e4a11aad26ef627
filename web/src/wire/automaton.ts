// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Quote } from "./season";
import type { Refusal } from "./game";
import type { View } from "./season";

export interface Board {
  cells: Cells;
  generation: number;
  edge: "torus" | "frame";
  rule: string;
  frame: number;
  population: number;
  rawPopulation: number;
  fingerprint: string;
}

export interface CardPieces {
  name: string;
  rule: string;
  pieces: Array<Piece>;
}

export interface Cells {
  width: number;
  height: number;
  bits: string;
}

export interface Collision {
  frames: Array<Cells>;
  y: number;
  x: number;
  whole: Array<boolean>;
}

export interface Course {
  frames: Array<Array<number>>;
  trail: Cells;
  broken: Array<number>;
  saved: Array<number>;
}

export interface Cut {
  raw: Array<Cells>;
  display: Array<Cells>;
}

export interface Disturbance {
  whole: Array<boolean>;
  samples: Array<number>;
  passes: boolean;
}

export interface Edit {
  board: Board;
  cells: Array<[number, number]>;
  live: boolean;
}

export interface Field {
  cells: Cells;
  anchors: Array<number>;
  traffic: Cells;
  failing: Array<number>;
}

export interface FieldRequest {
  view: View;
  move?: string;
  time?: number;
}

export interface Flow {
  price: number;
  tribute: number;
  chest: number;
  burn: number;
  operations: number;
  pot: number;
  carried: number;
  returned: number;
}

export interface Offer {
  quote: Quote;
  order: string;
  refusal: Refusal | null;
}

export interface Peal {
  start: Cells;
  flips: Array<Array<number>>;
  stride: number;
}

export interface Piece {
  kind: "sigil" | "glider" | "ram";
  heading?: "north" | "east" | "south" | "west";
  phases: [Cells, Cells];
}

export interface PlaceRequest {
  view: View;
  piece: string;
  direction: string;
  near?: number;
  aim: boolean;
}

export interface Placement {
  move: string;
  direction: "N" | "E" | "S" | "W";
  y: number;
  x: number;
  rows: Array<string>;
}

export interface PriceCurve {
  prices: Array<number>;
  limit: number;
  soldOut: number;
}

export interface Reshaping {
  board: Board;
  width: number;
  height: number;
  edge: "torus" | "frame";
  rule: string;
}

export interface Run {
  board: Board;
  to: number;
}

export interface Sample {
  crowd: number;
  fees: number;
  planters: number;
  losers: number;
  seasons: number;
  round: number;
}

export interface Setting {
  width: number;
  height: number;
  edge: "torus" | "frame";
  rule: string;
  scene: "empty" | "soup" | "moon" | "range";
  seed: number;
}

export interface SiteRequest {
  view: View;
  seed: number;
}

export interface Specimen {
  piece: Piece;
  y: number;
  x: number;
  frames: Array<Cells>;
  period: number;
  distance: number;
}

export interface Tables {
  raw: Array<number>;
  inverse: Array<number>;
  even: Array<number>;
  odd: Array<number>;
  powers: Array<Array<number>>;
}

export interface Weather {
  rams: number;
  steps: Array<number>;
  ram: Cells;
}
