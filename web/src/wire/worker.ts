// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Refusal } from "./game";

export interface Reply {
  result?: unknown;
  error?: Refusal;
}
