// Code generated from the Go types by go generate. DO NOT EDIT.
import type { Count } from "./diagram";
import type { Figure } from "./diagram";
import type { Man } from "./diagram";
import type { Step } from "./diagram";

export interface Crossing {
  leaves: Gate;
  returns: Gate;
  mirrored: boolean;
  turns: number;
}

export interface Explanation {
  findings: Array<Finding>;
  lead: number;
  surprising: boolean;
  men: Array<Man>;
}

export interface Finding {
  kind: "five" | "line" | "block" | "alone" | "move" | "drop" | "castle" | "check" | "mate" | "guard" | "capture" | "atari" | "chain" | "score" | "territory";
  man: Man;
  target: number;
  becomes?: Figure;
  taken?: Array<Man>;
  rook?: Array<number>;
  stones?: Array<number>;
  liberties?: Array<number>;
  count?: Count;
  way?: number;
  ways?: number;
  paths?: Array<Array<Step>>;
  crossings?: Array<Crossing>;
}

export interface Gate {
  cell: number;
  toward: number;
  side: number;
}
