// The lessons of chess or shogi, in which the computer defends.
import { type Translations, translator } from "../../i18n/translate";
import { newRecord } from "../../play/grid-game";
import { MenBoard } from "../../play/men/MenBoard";
import type { MenGame } from "../../play/men/men-game";
import { rules } from "../../rules/client";
import { SurfaceChoice } from "../../surfaces/SurfaceChoice";
import type { Course } from "../course/course";
import { lessonText } from "../wording";
import { judge, type MenLesson, solutionOf } from "./lesson";
import messages from "./messages.json";

const text = translator(messages);

/** The lowest level that sees through a mate or a fork in two. */
const DEFENDER_LEVEL = 3;

export function menCourse(game: MenGame, lessons: MenLesson[], words: Record<string, Translations>): Course<MenLesson> {
  return {
    game,
    lessons,
    words,
    chapterOf: ({ surface }) => surface,
    ChapterChoice: ({ value, onChange }) => (
      <SurfaceChoice surfaces={game.surfaces} motif={game.motif} value={value.surface} onChange={onChange} />
    ),
    nextChapter: () => text("nextBoard"),
    recordOf: ({ surface, start }) => newRecord(game.name, { surface, start }),
    solutionOf,
    goalText: (lesson) => goalText(game, lesson),
    judge,
    defend: ({ snapshot }, signal) => rules.choose(snapshot.record, DEFENDER_LEVEL, signal),
    lastMove: ({ tableau }) => ({ text: (tableau && game.written(tableau).at(-1)) ?? "" }),
    Board: ({ attempt: { layout, snapshot, phase, sent }, ...input }) =>
      snapshot.tableau && (
        <MenBoard
          game={game}
          layout={layout}
          snapshot={snapshot}
          tableau={snapshot.tableau}
          open={phase === "solving"}
          sent={sent}
          {...input}
        />
      ),
  };
}

function goalText(game: MenGame, lesson: MenLesson): string {
  const { goal } = lesson;
  const moves = solutionOf(lesson).length;
  if (goal.kind === "mate") return text(moves > 1 ? "mate" : "mateInOne", { moves });
  if (goal.kind === "escape") return text("escape");
  const task = text(goal.kind, { figure: game.figureName(goal), square: goal.kind === "reach" ? goal.square : "" });
  return moves > 1 ? lessonText("within", { goal: task, moves }) : task;
}
