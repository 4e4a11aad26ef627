// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Cone {
  degrees: number;
  corners: Array<Place>;
}

export interface Fault {
  code: string;
  edges: Array<Place>;
  charts: Array<number>;
}

export interface Pair {
  a: Place;
  b: Place;
  mirrored: boolean;
}

export interface Place {
  chart: number;
  way: number;
}

export interface Request {
  surface: string;
  size: number;
}

export interface Survey {
  surface: string;
  charts: number;
  pairs: Array<Pair>;
  maxCharts: number;
  minSize: number;
  maxSize: number;
  topology?: Topology;
  cones: Array<Cone>;
  fault?: Fault;
}

export interface Topology {
  orientable: boolean;
  euler: number;
  boundaries: number;
  genus: number;
}
