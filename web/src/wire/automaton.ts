// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Cells {
  width: number;
  height: number;
  bits: string;
}
