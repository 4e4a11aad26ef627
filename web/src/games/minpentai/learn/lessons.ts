// The lessons. The rules play every turn; a goal only reads the view that they give back.
import type { View } from "../../../wire/minpentai";
import type { Tool } from "../board/useGestures";

/** The learner is Cyan. Amber always passes. */
export const LEARNER = 0;

type PuzzleName = "glider" | "aim" | "dark" | "wall" | "clash" | "build" | "breach" | "bank" | "count";
export type LessonName = PuzzleName | "match";

/** One turn of a lesson. */
export interface Exercise {
  /** Begins the keys of its words. */
  name: PuzzleName | "strike";
  /** On offer. The first is in hand. */
  tools: readonly Tool[];
  isMet: (after: View) => boolean;
  /** One turn that meets the goal. The hint rings its squares. */
  solution: string;
}

export interface Puzzle {
  name: PuzzleName;
  position: string;
  exercises: readonly [Exercise, ...Exercise[]];
}

export function isWon({ result }: View): boolean {
  return result?.winner === LEARNER;
}

function survives({ result }: View): boolean {
  return result === null;
}

function survivesByClash(view: View): boolean {
  return survives(view) && (view.run ?? []).some(({ events }) => events?.some(({ kind }) => kind === "clash"));
}

function seesTower({ pieces }: View): boolean {
  return pieces.some(({ kind, seat }) => kind === "tower" && seat !== LEARNER);
}

function oneTurn(name: PuzzleName, position: string, exercise: Partial<Exercise> & { solution: string }): Puzzle {
  return { name, position, exercises: [{ name, tools: ["glider"], isMet: isWon, ...exercise }] };
}

export const PUZZLES: readonly Puzzle[] = [
  oneTurn("glider", "rule=every8 C=T4,3 A=T7,0", { solution: "G3,0:E" }),
  oneTurn("aim", "rule=every8 C=T4,3 A=T6,5", { solution: "G6,1:S" }),
  oneTurn("dark", "rule=every8 C=T1,3 A=T11,6 seenC=11,6@0", { solution: "G4,6:E" }),
  oneTurn("wall", "rule=every8 C=T3,3 A=G6,3:W;T13,7 seenC=13,7@0", {
    tools: ["square"],
    isMet: survives,
    solution: "S4,3",
  }),
  oneTurn("clash", "rule=every8 C=T3,6 A=T13,1;G6,6:W seenC=13,1@0", { isMet: survivesByClash, solution: "G4,6:E" }),
  {
    name: "build",
    position: "rule=every8 C=T1,5 A=T7,5 seenC=7,5@0",
    exercises: [
      { name: "build", tools: ["tower"], isMet: seesTower, solution: "T4,6" },
      // Every tower that sees 7,5 also lights 6,5.
      { name: "strike", tools: ["glider"], isMet: isWon, solution: "G6,5:E" },
    ],
  },
  oneTurn("breach", "rule=every8 C=T6,6 A=S9,8;X8,9;T9,9;S10,9", { solution: "G5,9:E G6,9:E" }),
  oneTurn("bank", "rule=diag C=T1,3 A=T10,4 seenC=10,4@0", { solution: "G4,2:NE" }),
  oneTurn("count", "rule=every8 step=88 C=T1,2;T4,7 A=T13,2;T13,7;T7,8 seenC=13,2@0;13,7@0", {
    tools: ["tower", "glider", "square"],
    solution: "T3,3 G5,8:E",
  }),
];

export const LESSONS: readonly LessonName[] = [...PUZZLES.map(({ name }) => name), "match"];
