import type { JSX } from "preact";
import { href } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useKeptFocus } from "../../ui/useKeptFocus";
import { lessonText } from "../wording";
import type { Lesson } from "./course";
import type { StageProps } from "./LessonStage";
import { lessonUrl } from "./links";

export function LessonControls<L extends Lesson>(props: StageProps<L>): JSX.Element {
  const { tutor, attempt } = props;
  const { phase, hinted = false, snapshot, start } = attempt;
  return (
    <div class="lesson-controls" ref={useKeptFocus()} tabIndex={-1}>
      {phase === "passed" ? (
        <>
          <IconButton icon="restart" label={lessonText("again")} onClick={() => tutor.restart()} />
          <Onward {...props} />
        </>
      ) : (
        <>
          <IconButton
            labelled
            icon="hint"
            label={lessonText("hint")}
            pressed={hinted}
            disabled={phase === "defending"}
            onClick={() => tutor.toggleHint()}
          />
          <IconButton
            labelled
            primary={phase === "missed"}
            icon="restart"
            label={lessonText("retry")}
            disabled={snapshot === start}
            onClick={() => tutor.restart()}
          />
        </>
      )}
    </div>
  );
}

/** The next lesson, or after a chapter's last a game on its board. */
function Onward<L extends Lesson>({ course, attempt: { lesson } }: StageProps<L>): JSX.Element {
  const { game, lessons, chapterOf } = course;
  const { surface } = lesson;
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (next && chapterOf(next) === chapterOf(lesson)) {
    return (
      <a class="button primary" href={lessonUrl(game.name, next)}>
        {lessonText("next")}
        <Icon name="right" />
      </a>
    );
  }
  return (
    <>
      <a class="button primary" href={href(game.name, { surface, mode: "computer" })}>
        {lessonText("play")}
      </a>
      {next && (
        <a class="button" href={lessonUrl(game.name, next)}>
          {course.nextChapter()}
        </a>
      )}
    </>
  );
}
