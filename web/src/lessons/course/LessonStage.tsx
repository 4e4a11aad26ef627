import type { JSX } from "preact";
import { ViewChoice } from "../../board/views";
import { translator } from "../../i18n/translate";
import { href, navigate } from "../../shell/router";
import { surfaceText } from "../../surfaces/surfaces";
import { Syllabus } from "../Syllabus";
import { lessonText } from "../wording";
import { coaching, wordsOf } from "./coaching";
import { type Attempt, type Course, type Lesson, nextMove } from "./course";
import { LessonControls } from "./LessonControls";
import { firstToDo, lessonsIn, lessonUrl } from "./links";
import messages from "./messages.json";
import type { Tutor } from "./tutor";
import "./lesson.css";

const text = translator(messages);

export interface StageProps<L extends Lesson> {
  course: Course<L>;
  tutor: Tutor<L>;
  attempt: Attempt<L>;
}

export function LessonStage<L extends Lesson>(props: StageProps<L>): JSX.Element {
  const { course, tutor, attempt } = props;
  const { game } = course;
  const { lesson, phase, hinted } = attempt;
  const { headline, detail } = coaching(course, attempt);
  const siblings = lessonsIn(course, course.chapterOf(lesson));
  const number = lessonText("number", { number: siblings.indexOf(lesson) + 1, all: siblings.length });
  return (
    <div class={`lesson ${phase}`}>
      <header class="lesson-heading">
        <h1>
          <small>{[game.title(), surfaceText(lesson.surface), number].join(" · ")}</small> {wordsOf(course, lesson)}
        </h1>
        <ViewChoice />
      </header>
      <p class="lesson-coach" role="status">
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
      <course.Board
        attempt={attempt}
        hint={hinted ? nextMove(course.solutionOf(lesson), attempt) : null}
        onMove={(action) => void tutor.play(action)}
      />
      <LessonControls {...props} />
      <div class="lesson-side panel">
        <course.ChapterChoice
          value={lesson}
          onChange={(chapter) => navigate(lessonUrl(game.name, firstToDo(course, lessonsIn(course, chapter))))}
        />
        <Syllabus
          game={game.name}
          current={lesson.name}
          lessons={siblings.map((each) => ({
            name: each.name,
            title: wordsOf(course, each),
            url: lessonUrl(game.name, each),
          }))}
        />
        {game.Preferences && <game.Preferences />}
        <a href={href(`${game.name}/rules`)}>{text("rules", { game: game.title() })}</a>
      </div>
    </div>
  );
}
