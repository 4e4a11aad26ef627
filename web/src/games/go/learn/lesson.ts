// A lesson of Go, in which the learner is Black. The rules play every move, and a goal only reads the chains,
// legal points and count that they give back. The Go tests in internal/lessons prove each one.
import type { Cell } from "../../../board/scene";
import { type Attempt, type Lesson, learnersMoves, type Phase } from "../../../lessons/course/course";
import type { Snapshot } from "../../../wire/bridge";
import type { Chain, Goban } from "../../../wire/diagram";

const LEARNER = 0;

export interface Goal {
  /**
   * - capture: take any of the stones
   * - chase: take it, in any number of moves that each give atari
   * - escape, live: give it a second liberty, or two that White may not fill
   * - connect: make them one chain
   * - mark: propose just those as dead
   * - enclose, win: hold an area, or end the game ahead
   */
  kind: "capture" | "chase" | "escape" | "live" | "connect" | "mark" | "enclose" | "win";
  /** Points, with spaces between them. */
  stones?: string;
  area?: number;
}

export interface GoLesson extends Lesson {
  size: number;
  start: string;
  /** Actions that lead from the start to the learner's first move. */
  opening?: string[];
  goal: Goal;
  /** The learner's moves against `defend`. Any others that meet the goal as soon count too. */
  solution: string[];
  /** Where White plays if the learner does not. */
  reply?: string;
}

/** The chains through a goal's stones. One that has been captured has no liberties. */
function chainsOf(
  { stones }: Goal,
  { chains }: Goban,
  names: readonly string[],
): Pick<Chain, "stones" | "liberties">[] {
  return (stones?.split(" ") ?? []).map(
    (name) => chains.find((chain) => chain.stones.includes(names.indexOf(name))) ?? { stones: [], liberties: [] },
  );
}

function fewestLiberties(goal: Goal, goban: Goban, names: readonly string[]): number {
  return Math.min(...chainsOf(goal, goban, names).map(({ liberties }) => liberties.length));
}

/** Whether the move that the learner has just made met the goal. `names` are those of the cells. */
function isMet(goal: Goal, { turn }: Snapshot, goban: Goban, names: readonly string[]): boolean {
  const [first, second] = chainsOf(goal, goban, names);
  switch (goal.kind) {
    case "capture":
    case "chase":
      return fewestLiberties(goal, goban, names) === 0;
    case "escape":
      return fewestLiberties(goal, goban, names) > 1;
    case "live":
      return (first?.liberties.filter((cell) => !goban.legal.includes(cell)).length ?? 0) > 1;
    case "connect":
      return first === second;
    case "mark":
      return goban.count.dead.map((cell) => names[cell]).join(" ") === goal.stones;
    case "enclose":
      return goban.count.black >= (goal.area ?? 0);
    case "win":
      return turn.result?.winner === LEARNER;
  }
}

export function judge(attempt: Attempt<GoLesson>, snapshot: Snapshot): Phase {
  const { lesson, layout, start } = attempt;
  const { goal } = lesson;
  const { goban } = snapshot;
  if (!goban || !attempt.snapshot.goban) return "missed";
  const replied = attempt.phase === "defending";
  if (!replied && isMet(goal, snapshot, goban, layout.names)) return "passed";
  if (goban.phase !== "playing" || goal.kind === "mark" || goal.kind === "win") return "missed";

  const before = fewestLiberties(goal, attempt.snapshot.goban, layout.names);
  const now = fewestLiberties(goal, goban, layout.names);
  if (goal.kind === "chase") {
    if (replied) return now <= 2 ? "solving" : "missed";
    return now < before && now === 1 ? "defending" : "missed";
  }
  // A wrong move is answered even so, which shows why it is wrong.
  if (!replied) return "defending";
  const left = lesson.solution.length - learnersMoves({ start, snapshot }).length;
  return goal.kind === "capture" && Math.max(before, now) <= left ? "solving" : "missed";
}

/** White plays the first that is legal of the lesson's reply, a capture, and the liberties of the goal's weakest chain. */
export function defend({ goal, reply = "" }: GoLesson, goban: Goban, names: readonly string[]): string {
  const inOrder = (cells: Cell[]) => cells.sort((a, b) => a - b);
  const inAtari = goban.chains.filter(({ seat, liberties }) => seat === LEARNER && liberties.length === 1);
  const weakestFirst = chainsOf(goal, goban, names).sort((a, b) => a.liberties.length - b.liberties.length);
  const wishes = [
    names.indexOf(reply),
    ...inOrder(inAtari.flatMap(({ liberties }) => liberties)),
    ...weakestFirst.flatMap(({ liberties }) => inOrder([...liberties])),
  ];
  return names[wishes.find((cell) => goban.legal.includes(cell)) ?? -1] ?? "pass";
}
