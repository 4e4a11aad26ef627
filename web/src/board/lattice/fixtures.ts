// Lattices and positions for the tests.
import assert from "node:assert/strict";
import type { Cell, Owner, Scene } from "../scene";
import { type Crystal, crystalOf } from "./crystal";
import { specimenOf } from "./specimens";

/** Each at its usual size. */
export const CUBIC = crystalOf(specimenOf("cubic", 4));
export const DIAMOND = crystalOf(specimenOf("diamond", 8));
export const LAVES = crystalOf(specimenOf("laves", 8));

export function nameOf({ places }: Crystal, cell: Cell | null): string {
  return String(places[cell ?? -1] ?? "nothing");
}

export function cellOf({ places }: Crystal, name: string): Cell {
  const cell = places.findIndex((place) => String(place) === name);
  assert.ok(cell >= 0, `there is a point ${name}`);
  return cell;
}

export function sceneOf(crystal: Crystal, stones: Record<string, Owner> = {}): Scene {
  return {
    pieces: new Map(Object.entries(stones).map(([name, owner]) => [cellOf(crystal, name), { owner }])),
    targets: new Set(),
    preview: null,
    marks: { last: [], pending: [], hint: [] },
    paths: [],
  };
}
