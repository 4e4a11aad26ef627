// Code generated from the Go types by go generate. DO NOT EDIT.

export interface View {
  surface: string;
  size: number;
  history: Array<string>;
  legal: Array<string>;
  lines: Array<Array<Visit>>;
}

export interface Visit {
  point: string;
  heading: "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";
}
