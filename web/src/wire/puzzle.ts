// Code generated from the Go types by go generate. DO NOT EDIT.
import type { GameRecord } from "./game";

export interface Puzzle {
  id: string;
  grade: number;
  record: GameRecord;
  solution: Array<string>;
}
