// The two-holed shape for a picture: a coarse fit, which is quick enough for the page's own thread.
import type { Patch } from "../shapes";
import { relaxed } from "./fit";
import { patchOf } from "./fitting";
import { gluingOf } from "./gluing";
import { sketchOf } from "./sketch";

const STEPS = 60;

export function likenessOf(columns: number, rows: number): Patch {
  const waist = { half: rows / 2, first: rows / 6, count: rows / 6 };
  return patchOf(relaxed(gluingOf(columns, waist), 1, sketchOf(waist), STEPS));
}
