// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Visit } from "./gomoku";

export interface Judgement {
  points: [Array<string>, Array<string>];
  verdicts: Array<Verdict>;
}

export interface Request {
  size: number;
  position: string;
}

export interface Verdict {
  surface: string;
  lines: [Array<Array<Visit>>, Array<Array<Visit>>];
}
