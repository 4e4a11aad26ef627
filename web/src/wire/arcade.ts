// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Frame } from "./minpentai";
import type { GameRecord } from "./game";
import type { Path } from "./minpentai";
import type { Piece } from "./minpentai";
import type { Point } from "./minpentai";
import type { Result } from "./game";
import type { View as TesseraView } from "./tessera";
import type { View } from "./minpentai";

export interface Film {
  record: GameRecord;
  start: View;
  runs: Array<Array<Frame>>;
  result: Result | null;
}

export interface Match {
  record: GameRecord;
  view: View;
}

export interface MatchRequest {
  record: GameRecord;
  seat: number | null;
  level?: number;
  actions?: Array<string>;
}

export interface PreviewRequest {
  view: View;
  action: string;
}

export interface Sandbox {
  position: string;
  view: View;
  paths: Array<Path>;
}

export interface SandboxRequest {
  options: Record<string, string | number>;
  position?: string;
  remove?: Point;
  put?: Piece;
  actions?: Array<string>;
  steps?: number;
  seat: number | null;
}

export interface TesseraChoices {
  L: TesseraView;
  F: TesseraView;
  R: TesseraView;
}

export interface TesseraFilm {
  frames: Array<TesseraView>;
  last: TesseraView;
}

export interface TesseraRequest {
  mode?: "whole" | "front";
  seed?: number;
  from?: number;
  inputs?: string;
  record?: GameRecord;
  count?: number;
  date?: string;
}

export interface TesseraStep {
  now: TesseraView;
  next?: TesseraChoices;
}

export interface TesseraTile {
  square: Array<number>;
  left: [Array<number>, Array<number>];
  right: [Array<number>, Array<number>];
}
