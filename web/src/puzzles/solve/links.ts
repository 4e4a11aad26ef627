import { href } from "../../shell/router";
import type { Puzzle } from "../../wire/puzzle";
import { PUZZLES } from "../bundle";
import { type Filter, matching, nextAfter } from "../selection";
import { isSolved } from "./progress";

export function puzzleUrl({ id }: Puzzle, filter: Filter = {}): string {
  return href("puzzles", { id, ...filter });
}

export function nextUrl(current: Puzzle, filter: Filter): string {
  return puzzleUrl(nextAfter(PUZZLES, current, filter, isSolved), filter);
}

/** The given puzzle if it meets the filter, and otherwise the next that does. */
export function firstMeeting(filter: Filter, from: Puzzle): Puzzle {
  return matching([from], filter)[0] ?? nextAfter(PUZZLES, from, filter, isSolved);
}
