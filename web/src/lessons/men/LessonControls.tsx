import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useKeptFocus } from "../../ui/useKeptFocus";
import { lessonText } from "../wording";
import type { StageProps } from "./LessonStage";
import { lessonUrl } from "./links";
import messages from "./messages.json";

const text = translator(messages);

export function LessonControls(props: StageProps): JSX.Element {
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

/** The next lesson, or after a board's last a game on it. */
function Onward({ game, course: { lessons }, attempt: { lesson } }: StageProps): JSX.Element {
  const { surface } = lesson;
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (next?.surface === surface) {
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
        {text("play")}
      </a>
      {next && (
        <a class="button" href={lessonUrl(game.name, next)}>
          {text("nextBoard")}
        </a>
      )}
    </>
  );
}
