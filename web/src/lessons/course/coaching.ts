// What is said to the learner at each point of a lesson.
import { lookUp, translator } from "../../i18n/translate";
import { explain } from "../../rules/refusal";
import { lessonText } from "../wording";
import { type Attempt, actionsOf, type Course, type Lesson } from "./course";
import messages from "./messages.json";

const text = translator(messages);

/** A lesson's title, its introduction, the advice after a wrong move, the answer, and what it has shown. */
type Part = "" | "Text" | "Miss" | "Hint" | "Moral";

export function wordsOf<L extends Lesson>({ words }: Course<L>, { name }: L, part: Part = ""): string {
  return lookUp(words, name + part) ?? name;
}

export function coaching<L extends Lesson>(
  course: Course<L>,
  attempt: Attempt<L>,
): { headline: string; detail: string } {
  const { lesson, snapshot, phase, hinted, refusal } = attempt;
  if (phase === "passed") return { headline: lessonText("passed"), detail: wordsOf(course, lesson, "Moral") };
  const side = course.game.seatName(1);
  const plies = actionsOf(attempt).length;
  const reply = plies > 0 && plies % 2 === 0 ? course.lastMove(snapshot) : undefined;
  const news = reply && (reply.told ?? text(phase === "missed" ? "answered" : "replied", { side, action: reply.text }));
  const advice = wordsOf(course, lesson, "Miss");
  if (phase === "missed") {
    const cause = news ?? (snapshot.turn.result && text("ended"));
    return { headline: lessonText("missed"), detail: cause ? text("both", { first: cause, second: advice }) : advice };
  }
  const headline = course.goalText(lesson);
  if (phase === "defending") return { headline, detail: text("thinking", { side }) };
  if (refusal) return { headline, detail: text("both", { first: explain(refusal), second: advice }) };
  if (hinted) return { headline, detail: wordsOf(course, lesson, "Hint") };
  if (news) return { headline, detail: text("both", { first: news, second: text("yourMove") }) };
  return { headline, detail: wordsOf(course, lesson, "Text") };
}
