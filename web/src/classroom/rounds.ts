import type { Class, ClassBoard } from "../wire/api";

/** The games of the latest round. A pupil is told of at most one. */
export function latestBoards({ rounds }: Class): ClassBoard[] {
  return rounds.at(-1)?.boards ?? [];
}

export function isUnfinished({ points }: ClassBoard): boolean {
  return points.length === 0;
}
