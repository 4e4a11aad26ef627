// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Clock {
  next: -1 | 0 | 1;
  changeIn: number;
  hold: number;
  danger: boolean;
}

export interface Column {
  split: -1 | 0 | 1;
  next: -1 | 0 | 1;
  changeIn: number;
}

export interface Pellet {
  cell: number;
  life: number;
}

export interface View {
  score: number;
  longest: number;
  cuts: number;
  steps: number;
  end?: "bitten" | "limit";
  body: Array<number>;
  heading: number;
  joints: Array<number>;
  food: number;
  pellets: Array<Pellet>;
  columns: Array<Column>;
  clock: Clock;
}
