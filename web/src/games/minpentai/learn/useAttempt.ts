import { useRef, useState } from "preact/hooks";
import { markDone } from "../../../lessons/progress";
import { type Answer, useAnswer } from "../../../ui/useAnswer";
import type { View } from "../../../wire/minpentai";
import { engine } from "../engine";
import { PASS } from "../placing/draft";
import { type Exercise, LEARNER, type Puzzle } from "./lessons";

export interface Attempt {
  puzzle: Puzzle;
  /** The learner's turns so far. */
  turns: readonly string[];
  view: View;
  /** The one to be played, or with a verdict the one that was. */
  exercise: Exercise;
  verdict: "passed" | "missed" | null;
}

const NO_TURNS: readonly string[] = [];

async function judge(puzzle: Puzzle, turns: readonly string[], signal: AbortSignal): Promise<Attempt> {
  const from = (position: string, actions?: string[]) =>
    engine.sandbox({ options: {}, position, actions, seat: LEARNER }, signal);
  let now = await from(puzzle.position);
  let [exercise] = puzzle.exercises;
  const attempt = (verdict: Attempt["verdict"]): Attempt => ({ puzzle, turns, view: now.view, exercise, verdict });
  for (const [i, turn] of turns.entries()) {
    now = await from(now.position, [turn, PASS]);
    if (!exercise.isMet(now.view)) return attempt("missed");
    const next = puzzle.exercises[i + 1];
    if (!next) {
      markDone("minpentai", puzzle.name);
      return attempt("passed");
    }
    exercise = next;
  }
  return attempt(null);
}

/** An attempt at a puzzle. The last one stays on show until the rules have judged the next, so nothing flickers. */
export function useAttempt(puzzle: Puzzle): Answer<Attempt> & { play: (turns: readonly string[]) => void } {
  const [played, setPlayed] = useState({ puzzle, turns: NO_TURNS });
  if (played.puzzle !== puzzle) setPlayed({ puzzle, turns: NO_TURNS });
  const answer = useAnswer((signal) => judge(played.puzzle, played.turns, signal), [played]);
  const shown = useRef(answer.value);
  shown.current = answer.value ?? shown.current;
  return { ...answer, value: shown.current, play: (turns) => setPlayed({ puzzle, turns }) };
}
