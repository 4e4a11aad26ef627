import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { LESSONS, type LessonName } from "./lessons";
import messages from "./messages.json";
import { doneLessons } from "./progress";

const text = translator(messages);

export function lessonUrl(lesson: LessonName): string {
  return href("minpentai/learn", { lesson });
}

export function lessonNumber(lesson: LessonName): string {
  return text("number", { number: LESSONS.indexOf(lesson) + 1, all: LESSONS.length });
}

export function LessonList({ current }: { current: LessonName }): JSX.Element {
  const done = doneLessons();
  return (
    <nav class="mp-lessons" aria-label={text("lessons")}>
      <ol>
        {LESSONS.map((lesson, i) => (
          <li key={lesson}>
            <a href={lessonUrl(lesson)} aria-current={lesson === current ? "step" : undefined}>
              {done.includes(lesson) ? (
                <b class="done" role="img" aria-label={text("done")}>
                  <Icon name="check" />
                </b>
              ) : (
                <b aria-hidden="true">{i + 1}</b>
              )}
              {text(lesson)}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
