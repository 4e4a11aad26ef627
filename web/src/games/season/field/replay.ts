// A bell as a film. Go ran it; this only applies the changes that it listed.
import type { Peal } from "../../../wire/automaton";
import type { Bell } from "../../../wire/season";
import { type Grid, unpack } from "../../critters/board/cells";

export interface Replay {
  bell: Bell;
  frames: Grid[];
  /** The cells that change after each frame. */
  flips: number[][];
  /** The generations from one frame to the next. */
  stride: number;
}

export function replayOf(bell: Bell, { start, flips, stride }: Peal): Replay {
  let grid = unpack(start);
  const frames = [grid];
  for (const cells of flips) {
    const bits = grid.bits.slice();
    for (const i of cells) bits[i >> 3] = (bits[i >> 3] ?? 0) ^ (1 << (i & 7));
    grid = { ...grid, bits };
    frames.push(grid);
  }
  return { bell, frames, flips, stride };
}
