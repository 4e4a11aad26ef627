import type { Film } from "../../../wire/arcade";
import type { GameRecord } from "../../../wire/game";
import { type Scene, sceneOf, scenesOf } from "../board/scene";

/** A film laid end to end. A step with a turn has two scenes: before the pieces appear, and after. */
interface Reel {
  scenes: [Scene, ...Scene[]];
  /** For each turn, the index of the scene in which it is chosen. The last is the end of the last run. */
  turns: number[];
}

export function reelOf({ start, runs }: Film): Reel {
  const reel: Reel = { scenes: [sceneOf(start)], turns: [0] };
  for (const run of runs) reel.turns.push(reel.scenes.push(...scenesOf(start, run)) - 1);
  return reel;
}

/** The turn that is being chosen in a scene, or whose run the scene is part of. */
export function turnAt({ turns }: Reel, index: number): number {
  return turns.findLastIndex((start) => start <= index);
}

/** The record as it stood before a turn. */
export function recordBefore(
  { record: { format, game, options, seed, actions }, start }: Film,
  turn: number,
): GameRecord {
  return { format, game, options, seed, actions: actions.slice(0, turn * start.seats) };
}
