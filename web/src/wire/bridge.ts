// Code generated from the Go types by go generate. DO NOT EDIT.
import type { GameRecord } from "./game";
import type { Refusal } from "./game";
import type { Turn } from "./game";

export interface Reply {
  result?: unknown;
  error?: Refusal;
}

export interface Request {
  record: GameRecord;
  action?: string;
  level?: number;
}

export interface Snapshot {
  record: GameRecord;
  turn: Turn;
  view: unknown;
}
