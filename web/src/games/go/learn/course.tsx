import { translator } from "../../../i18n/translate";
import type { Course } from "../../../lessons/course/course";
import { Lessons } from "../../../lessons/course/Lessons";
import { lessonText } from "../../../lessons/wording";
import { newRecord } from "../../../play/grid-game";
import { isLattice } from "../../../surfaces/surfaces";
import { Choice } from "../../../ui/Choice";
import { go } from "../go";
import { movesOf } from "../moves";
import { LessonBoard } from "./LessonBoard";
import { defend, type GoLesson, judge } from "./lesson";
import lessons from "./lessons.json";
import words from "./messages.json";

const text = translator(words);

const CHAPTERS = ["basics", "surfaces", "crystals"] as const;

function chapterOf({ surface }: GoLesson): string {
  return surface === "plane" ? "basics" : isLattice(surface) ? "crystals" : "surfaces";
}

function goalText({ goal: { kind, stones = "", area = 0 }, solution }: GoLesson): string {
  const [first = "", second = ""] = stones.split(" ");
  const goal = text(kind === "capture" && second ? "eitherGoal" : `${kind}Goal`, { first, second, area });
  return kind === "capture" && solution.length > 1 ? lessonText("within", { goal, moves: solution.length }) : goal;
}

const course: Course<GoLesson> = {
  game: go,
  lessons: lessons as GoLesson[],
  words,
  chapterOf,
  ChapterChoice: ({ value, onChange }) => (
    <Choice
      bare
      label={text("chapter")}
      value={chapterOf(value)}
      options={CHAPTERS.map((chapter) => ({ value: chapter, label: text(chapter) }))}
      onChange={onChange}
    />
  ),
  nextChapter: () => text("nextChapter"),
  recordOf: ({ surface, size, start, opening, goal }) =>
    newRecord(go.name, { surface, size, start, scoring: goal.kind === "mark" ? "agreed" : "board" }, opening),
  solutionOf: ({ solution }) => solution,
  goalText,
  judge,
  defend: async ({ lesson, layout, snapshot: { goban } }) => (goban ? defend(lesson, goban, layout.names) : "pass"),
  lastMove(snapshot) {
    const move = movesOf(snapshot).at(-1);
    return move && { ...move, told: move.told ?? text("played", { action: move.text }) };
  },
  Board: (props) => props.attempt.snapshot.goban && <LessonBoard goban={props.attempt.snapshot.goban} {...props} />,
};

export default () => <Lessons course={course} />;
