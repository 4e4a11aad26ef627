// What is said to the learner at each point of a lesson.
import { lookUp, translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { explain } from "../../rules/refusal";
import { lessonText } from "../wording";
import { type Course, LEARNER, type Lesson, solutionOf } from "./lesson";
import messages from "./messages.json";
import type { Attempt } from "./tutor";

const text = translator(messages);

/** A lesson's title, its introduction, the advice after a wrong move, the answer, and what it has shown. */
type Part = "" | "Text" | "Miss" | "Hint" | "Moral";

export function wordsOf({ words }: Course, { name }: Lesson, part: Part = ""): string {
  return lookUp(words, name + part) ?? name;
}

function goalText(game: MenGame, lesson: Lesson): string {
  const { goal } = lesson;
  const moves = solutionOf(lesson).length;
  if (goal.kind === "mate") return text(moves > 1 ? "mate" : "mateInOne", { moves });
  if (goal.kind === "escape") return text("escape");
  const task = text(goal.kind, { figure: game.figureName(goal), square: goal.kind === "reach" ? goal.square : "" });
  return moves > 1 ? text("within", { goal: task, moves }) : task;
}

export function coaching(game: MenGame, course: Course, attempt: Attempt): { headline: string; detail: string } {
  const { lesson, snapshot, phase, hinted, refusal } = attempt;
  const { tableau, turn } = snapshot;
  const last = { side: game.seatName(1), action: (tableau && game.written(tableau).at(-1)) ?? "" };
  if (phase === "passed") return { headline: lessonText("passed"), detail: wordsOf(course, lesson, "Moral") };
  const advice = wordsOf(course, lesson, "Miss");
  if (phase === "missed") {
    const cause = tableau?.toMove === LEARNER ? "answered" : turn.result && "ended";
    return { headline: lessonText("missed"), detail: cause ? text(cause, { ...last, advice }) : advice };
  }
  const headline = goalText(game, lesson);
  if (phase === "defending") return { headline, detail: text("thinking", last) };
  if (refusal) return { headline, detail: text("refused", { cause: explain(refusal), advice }) };
  if (hinted) return { headline, detail: wordsOf(course, lesson, "Hint") };
  return { headline, detail: last.action ? text("replied", last) : wordsOf(course, lesson, "Text") };
}
