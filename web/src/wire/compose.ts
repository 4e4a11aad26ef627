// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Figure } from "./diagram";
import type { Held } from "./diagram";
import type { Man } from "./diagram";
import type { Refusal } from "./game";
import type { Result } from "./game";

export interface Composition {
  draft: Draft;
  position: string;
  start: string;
  fault: Refusal | null;
  culprits: Array<number>;
  result: Result | null;
  figures: Array<Array<Figure>>;
  castlings: string;
  skipped: Array<string>;
}

export interface Draft {
  men: Array<Man>;
  hands: Array<Array<Held>>;
  toMove: 0 | 1;
  castling: string;
  enPassant: string;
}

export interface Request {
  game: string;
  surface: string;
  position: string;
  draft?: Draft;
}
