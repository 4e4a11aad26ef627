// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Result } from "./game";

export interface Costs {
  tower: number;
  glider: number;
  square: number;
}

export interface Event {
  kind: "cancel" | "bounce" | "clash" | "crack" | "break" | "destroy";
  x: number;
  y: number;
}

export interface Flight {
  seat: number;
  x: number;
  y: number;
  heading: "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";
  from: Point;
  gone?: boolean;
}

export interface Frame {
  step: number;
  gliders: Array<Flight>;
  events?: Array<Event>;
  standing?: Array<Piece>;
  marks?: Array<Mark>;
  sight?: Array<string>;
  out?: number[];
}

export interface Mark {
  seat: number;
  x: number;
  y: number;
  step: number;
}

export interface Path {
  seat: number;
  drafted: boolean;
  points: Array<Point>;
  end: Event | null;
}

export interface Piece {
  kind: "tower" | "glider" | "square" | "cracked";
  seat: number;
  x: number;
  y: number;
  heading?: "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";
}

export interface Point {
  x: number;
  y: number;
}

export interface Preview {
  action: string;
  pieces: Array<Piece>;
  pointsLeft: number;
  affordable: Array<"tower" | "glider" | "square" | "cracked">;
  placeable: Array<Point>;
  paths: Array<Path>;
}

export interface View {
  seat: number | null;
  board: "standard" | "large" | "four";
  rule: "diag" | "cost3" | "sight2" | "every8" | "wrap" | "swerve";
  build: "free" | "one";
  seats: number;
  width: number;
  height: number;
  wrap: boolean;
  radius: number;
  points: number;
  costs: Costs;
  towersPerTurn: number;
  interval: number;
  lastStep: number;
  rocks: Array<Point>;
  headings: Array<"N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW">;
  step: number;
  pieces: Array<Piece>;
  marks: Array<Mark>;
  sight: Array<string>;
  placeable: Array<Point>;
  out: number[];
  result: Result | null;
  run?: Array<Frame>;
}
