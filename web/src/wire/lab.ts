// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Cell {
  outline: Array<number>;
  centre: [number, number];
  neighbours: Array<number>;
  area: number;
  tangled?: boolean;
}

export interface Frame {
  width: number;
  height: number;
  grain: number;
  period: number;
  cells: Array<Cell>;
  shrinking: Array<[number, number, number, number]>;
  laws: Laws;
}

export interface Laws {
  identity: Verdict;
  cover: Verdict;
  euler: Verdict;
  means: Verdict;
  total: Verdict;
  equal: Verdict;
  simple: Verdict;
  changes: Verdict;
}

export interface Request {
  field: "breathe" | "wave" | "ripple";
  figure: "plain" | "fish" | "bulge" | "tangle";
  seconds: number;
  elapsed: number;
}

export interface Verdict {
  holds: boolean;
  values: Array<number>;
}
