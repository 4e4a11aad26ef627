import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { markDone } from "../../../lessons/progress";
import { lessonText } from "../../../lessons/wording";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { SoloStage } from "../solo/SoloStage";
import { LESSON_KEY, newRecord, type Save } from "../solo/saves";
import { useSolo } from "../solo/useSolo";
import { LessonList } from "./LessonList";
import { isWon, LEARNER } from "./lessons";
import messages from "./messages.json";

const text = translator(messages);

function fresh(): Save {
  return { record: newRecord({}), seat: LEARNER, rung: 1 };
}

/** The last lesson: a whole match against the lowest rung. */
export default function FirstMatch(): JSX.Element {
  const solo = useSolo(LESSON_KEY, { fresh, onEnd: ({ view }) => isWon(view) && markDone("minpentai", "match") });
  const restart = () => void solo.replace(fresh());
  return (
    <SoloStage
      solo={solo}
      title={text("match")}
      advice={text("matchText")}
      next={({ view }) => (
        <>
          <IconButton
            labelled
            primary={!isWon(view)}
            icon="restart"
            label={lessonText(isWon(view) ? "again" : "retry")}
            onClick={restart}
          />
          {isWon(view) && (
            <a class="button primary" href={href("minpentai/ladder")}>
              <Icon name="ladder" />
              {text("climb")}
            </a>
          )}
        </>
      )}
      settings={({ view }) => (
        <>
          <p class="mp-lesson-note">{text(isWon(view) ? "matchMoral" : view.result ? "matchMiss" : "matchHint")}</p>
          <LessonList current="match" />
        </>
      )}
    />
  );
}
