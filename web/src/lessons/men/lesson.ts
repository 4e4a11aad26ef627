// A lesson of chess or shogi. The rules play every move; a goal only reads the snapshot that they give back.
// The Go tests in internal/lessons prove each one.
import type { Snapshot } from "../../wire/bridge";
import { type Attempt, type Lesson, learnersMoves, type Phase } from "../course/course";

/** The learner is White or Sente, and moves first. */
const LEARNER = 0;

export type Goal =
  | { kind: "mate" }
  | { kind: "escape" }
  /** Leave the defender no man of a role. */
  | { kind: "capture"; role: string }
  /** Come to own a man that is not there at the start. */
  | { kind: "promote"; role: string; promoted?: boolean }
  | { kind: "reach"; role: string; square: string };

export interface MenLesson extends Lesson {
  /** A FEN or SFEN. */
  start: string;
  goal: Goal;
  /** The learner's moves, which meet the goal against any defence. Any others that do it as soon count too. */
  solution: string;
  /** Claims that it cannot be solved without a move or a check across a seam. */
  seam?: boolean;
}

export function solutionOf({ solution }: MenLesson): string[] {
  return solution.split(" ");
}

/** Whether the move that the learner has just made met the goal. `names` are those of the cells. */
export function isMet(goal: Goal, { turn, tableau }: Snapshot, names: readonly string[]): boolean {
  if (goal.kind === "mate") return turn.result?.reason === "checkmate";
  if (goal.kind === "escape") return true; // the rules allow no other move
  const men = tableau?.men.filter(({ role }) => role === goal.role) ?? [];
  const own = men.filter(({ seat }) => seat === LEARNER);
  switch (goal.kind) {
    case "capture":
      return own.length === men.length;
    case "promote":
      return own.some(({ promoted }) => !promoted === !goal.promoted);
    case "reach":
      return own.some(({ cell }) => names[cell] === goal.square);
  }
}

export function judge({ lesson, layout, start, phase }: Attempt<MenLesson>, snapshot: Snapshot): Phase {
  const spent = learnersMoves({ start, snapshot }).length === solutionOf(lesson).length;
  if (phase === "defending") return spent || snapshot.turn.result ? "missed" : "solving";
  if (isMet(lesson.goal, snapshot, layout.names)) return "passed";
  // A mate that fails is answered even so, which shows why it fails.
  return snapshot.turn.result || (spent && lesson.goal.kind !== "mate") ? "missed" : "defending";
}
