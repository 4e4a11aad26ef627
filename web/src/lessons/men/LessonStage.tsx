import type { JSX } from "preact";
import { ViewChoice } from "../../board/views";
import { translator } from "../../i18n/translate";
import { MenBoard } from "../../play/men/MenBoard";
import type { MenGame } from "../../play/men/men-game";
import { href, navigate } from "../../shell/router";
import { SurfaceChoice } from "../../surfaces/SurfaceChoice";
import { surfaceText } from "../../surfaces/surfaces";
import { Syllabus } from "../Syllabus";
import { lessonText } from "../wording";
import { coaching, wordsOf } from "./coaching";
import { LessonControls } from "./LessonControls";
import { type Course, nextMove } from "./lesson";
import { lessonFrom, lessonsOn, lessonUrl } from "./links";
import messages from "./messages.json";
import type { Attempt, Tutor } from "./tutor";
import "./lesson.css";

const text = translator(messages);

export interface StageProps {
  game: MenGame;
  course: Course;
  tutor: Tutor;
  attempt: Attempt;
}

export function LessonStage(props: StageProps): JSX.Element {
  const { game, course, tutor, attempt } = props;
  const { lesson, layout, snapshot, phase, hinted, sent } = attempt;
  const { headline, detail } = coaching(game, course, attempt);
  const siblings = lessonsOn(course, lesson.surface);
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
      {snapshot.tableau && (
        <MenBoard
          game={game}
          layout={layout}
          tableau={snapshot.tableau}
          open={phase === "solving"}
          hint={hinted ? nextMove(lesson, snapshot) : null}
          sent={sent}
          onMove={(action) => void tutor.play(action)}
        />
      )}
      <LessonControls {...props} />
      <div class="lesson-side panel">
        <SurfaceChoice
          surfaces={game.surfaces}
          ground={game.ground}
          value={lesson.surface}
          onChange={(surface) =>
            navigate(lessonUrl(game.name, lessonFrom(game.name, course, new URLSearchParams({ surface }))))
          }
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
