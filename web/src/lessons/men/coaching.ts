// What is said to the learner at each point of a lesson.
import { lookUp, translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { explain } from "../../rules/refusal";
import { lessonText } from "../wording";
import { type Course, LEARNER, type Lesson, solutionOf } from "./lesson";
import messages from "./messages.json";
import type { Attempt } from "./tutor";

const text = translator(messages);

/** With no part, the lesson's title. */
export function wordsOf({ words }: Course, { name }: Lesson, part: "" | "Text" | "Hint" | "Moral" = ""): string {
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
  if (phase === "missed") {
    const why = turn.result ? "ended" : tableau?.toMove === LEARNER ? "answered" : "unmet";
    return { headline: lessonText("missed"), detail: text(why, last) };
  }
  const headline = goalText(game, lesson);
  if (phase === "defending") return { headline, detail: text("thinking", last) };
  if (refusal) return { headline, detail: text("refused", { cause: explain(refusal) }) };
  if (hinted) return { headline, detail: wordsOf(course, lesson, "Hint") };
  return { headline, detail: last.action ? text("replied", last) : wordsOf(course, lesson, "Text") };
}
