// Views for tests, worked by hand.
import type { Column, View } from "../../wire/tessera";
import { RING } from "./skin/skin";

export function cell(x: number, y: number): number {
  return RING * y + x;
}

export function columns(column: Partial<Column>): Column[] {
  return Array(RING).fill({ split: 0, next: 1, changeIn: 35, ...column });
}

export function view(parts: Partial<View> = {}): View {
  return {
    score: 0,
    longest: 4,
    cuts: 0,
    steps: 0,
    body: [cell(6, 5), cell(5, 5), cell(4, 5), cell(3, 5)],
    heading: 0,
    joints: [0, 0, 0],
    food: -1,
    pellets: [],
    columns: columns({}),
    clock: { next: 1, changeIn: 35, hold: 36, danger: false },
    ...parts,
  };
}

/** Lets every answer that is ready arrive. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
