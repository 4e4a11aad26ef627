// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Figure {
  a: [number, number, number, number];
  b: [number, number, number, number];
}
