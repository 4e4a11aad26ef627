// How each puzzle has gone. Each has a key of its own, so two tabs cannot undo each other's.
import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../shell/storage";
import type { Puzzle } from "../../wire/puzzle";

/** "clean" is solved with no wrong move or help, then or before. "tried" is not yet solved, and has had one or the other. */
const STANDINGS = ["tried", "solved", "clean"] as const;
type Standing = (typeof STANDINGS)[number];

/** What has changed since the page loaded: this redraws a count, and serves a browser that stores nothing. */
const lately = signal<Record<string, Standing>>({});

export function standingOf({ id }: Puzzle): Standing | undefined {
  const [own, stored] = [lately.value[id], readStored(`puzzle/${id}`)];
  return [...STANDINGS].reverse().find((standing) => standing === own || standing === stored);
}

export function isSolved(puzzle: Puzzle): boolean {
  return (standingOf(puzzle) ?? "tried") !== "tried";
}

function mark({ id }: Puzzle, standing: Standing): void {
  writeStored(`puzzle/${id}`, standing);
  lately.value = { ...lately.value, [id]: standing };
}

export function markTried(puzzle: Puzzle): void {
  if (!standingOf(puzzle)) mark(puzzle, "tried");
}

export function markSolved(puzzle: Puzzle): void {
  if (!isSolved(puzzle)) mark(puzzle, standingOf(puzzle) ? "solved" : "clean");
}
