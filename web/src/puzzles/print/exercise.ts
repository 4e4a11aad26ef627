import { rules } from "../../rules/client";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import type { Puzzle } from "../../wire/puzzle";

/** A puzzle with all that a sheet needs from the rules. */
export interface Exercise {
  puzzle: Puzzle;
  layout: Layout;
  start: Snapshot;
  end: Snapshot;
}

export async function exerciseOf(puzzle: Puzzle, signal: AbortSignal): Promise<Exercise> {
  const { record, solution } = puzzle;
  const [layout, start, end] = await Promise.all([
    rules.layout(record, signal),
    rules.replay(record, signal),
    rules.replay({ ...record, actions: [...record.actions, ...solution] }, signal),
  ]);
  return { puzzle, layout, start, end };
}
