// A lesson of chess or shogi. The rules play every move; a goal only reads the snapshot that they give back.
// The Go tests in internal/lessons prove each one.
import type { Translations } from "../../i18n/translate";
import type { Surface } from "../../surfaces/surfaces";
import type { Snapshot } from "../../wire/bridge";

/** The learner is White or Sente, and moves first. */
export const LEARNER = 0;

export type Goal =
  | { kind: "mate" }
  | { kind: "escape" }
  /** Leave the defender no man of a role. */
  | { kind: "capture"; role: string }
  /** Come to own a man that is not there at the start. */
  | { kind: "promote"; role: string; promoted?: boolean }
  | { kind: "reach"; role: string; square: string };

export interface Lesson {
  /** Its name in URLs and storage, which also begins the keys of its words. */
  name: string;
  surface: Surface;
  /** A FEN or SFEN. */
  start: string;
  goal: Goal;
  /** The learner's moves, which meet the goal against any defence. Any others that do it as soon count too. */
  solution: string;
  /** Claims that it cannot be solved without a move or a check across a seam. */
  seam?: boolean;
}

export interface Course {
  /** In order, board by board. Never empty. */
  lessons: readonly Lesson[];
  words: Record<string, Translations>;
}

export function solutionOf({ solution }: Lesson): string[] {
  return solution.split(" ");
}

export function learnersMoves({ record }: Snapshot): string[] {
  return record.actions.filter((_, ply) => ply % 2 === LEARNER);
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

/** The solution's next move, unless the learner has left it or played it all. */
export function nextMove(lesson: Lesson, snapshot: Snapshot): string | null {
  const solution = solutionOf(lesson);
  const played = learnersMoves(snapshot);
  return played.every((action, i) => action === solution[i]) ? (solution[played.length] ?? null) : null;
}
