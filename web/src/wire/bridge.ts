// Code generated from the Go types by go generate. DO NOT EDIT.
import type { GameRecord } from "./game";
import type { Goban } from "./diagram";
import type { Puzzle } from "./puzzle";
import type { Refusal } from "./game";
import type { Tableau } from "./diagram";
import type { Turn } from "./game";

export interface GoRequest {
  record: GameRecord;
  dead?: Array<number>;
  stones?: number;
}

export interface Imported {
  snapshot: Snapshot | null;
  error: Refusal | null;
  game: string;
  number: string;
  move: string;
  cutShort: boolean;
  index: number;
  games: Array<Listed>;
  more: boolean;
}

export interface Listed {
  names: Array<string>;
  date: string;
}

export interface PuzzleRequest {
  puzzle: Puzzle;
  ply: number;
  action: string;
}

export interface Request {
  record: GameRecord;
  action?: string;
  level?: number;
  format?: string;
}

export interface Snapshot {
  record: GameRecord;
  turn: Turn;
  view: unknown;
  tableau?: Tableau;
  goban?: Goban;
}

export interface Verdict {
  right: boolean;
  moved: Snapshot;
  answered: Snapshot | null;
}
