// What a game tells the shared page of lessons. The rules play every move; a course only reads what they give back.
import type { ComponentType } from "preact";
import type { Translations } from "../../i18n/translate";
import type { Described, WrittenMove } from "../../play/grid-game";
import type { Surface } from "../../surfaces/surfaces";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import type { GameRecord } from "../../wire/game";

export interface Lesson {
  /** Its name in URLs and storage, which also begins the keys of its words. */
  name: string;
  surface: Surface;
}

export type Phase = "solving" | "defending" | "passed" | "missed";

export interface Attempt<L extends Lesson> {
  lesson: L;
  layout: Layout;
  start: Snapshot;
  snapshot: Snapshot;
  phase: Phase;
  hinted?: boolean;
  /** The learner's move, until the rules have judged it. */
  sent?: string;
  /** Why the learner's last move was not made. */
  refusal?: unknown;
}

export interface LessonBoardProps<L extends Lesson> {
  attempt: Attempt<L>;
  hint: string | null;
  onMove: (action: string) => void;
}

export interface Course<L extends Lesson> {
  game: Described;
  /** In order, chapter by chapter. Never empty. */
  lessons: readonly L[];
  words: Record<string, Translations>;
  /** The lessons of one chapter are listed together. */
  chapterOf: (lesson: L) => string;
  ChapterChoice: ComponentType<{ value: L; onChange: (chapter: string) => void }>;
  /** The label of the link that follows a chapter's last lesson. */
  nextChapter: () => string;
  /** The game as it stands at the learner's first move. */
  recordOf: (lesson: L) => GameRecord;
  /** The learner's moves, which meet the goal against any defence. */
  solutionOf: (lesson: L) => readonly string[];
  goalText: (lesson: L) => string;
  /** What follows a move by either side, from the attempt's snapshot to `after`. */
  judge: (attempt: Attempt<L>, after: Snapshot) => Phase;
  defend: (attempt: Attempt<L>, signal: AbortSignal) => Promise<string>;
  lastMove: (snapshot: Snapshot) => Pick<WrittenMove, "text" | "told"> | undefined;
  Board: ComponentType<LessonBoardProps<L>>;
}

type Progress = Pick<Attempt<Lesson>, "start" | "snapshot">;

/** The actions of both sides since the lesson began. The learner's is first. */
export function actionsOf({ start, snapshot }: Progress): string[] {
  return snapshot.record.actions.slice(start.record.actions.length);
}

export function learnersMoves(progress: Progress): string[] {
  return actionsOf(progress).filter((_, ply) => ply % 2 === 0);
}

/** The solution's next move, unless the learner has left it or played it all. */
export function nextMove(solution: readonly string[], progress: Progress): string | null {
  const played = learnersMoves(progress);
  return played.every((action, i) => action === solution[i]) ? (solution[played.length] ?? null) : null;
}
