import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Syllabus } from "../../../lessons/Syllabus";
import { lessonText } from "../../../lessons/wording";
import { href } from "../../../shell/router";
import { LESSONS, type LessonName } from "./lessons";
import messages from "./messages.json";

const text = translator(messages);

export function lessonUrl(lesson: LessonName): string {
  return href("minpentai/learn", { lesson });
}

export function lessonNumber(lesson: LessonName): string {
  return lessonText("number", { number: LESSONS.indexOf(lesson) + 1, all: LESSONS.length });
}

export function LessonList({ current }: { current: LessonName }): JSX.Element {
  const lessons = LESSONS.map((name) => ({ name, title: text(name), url: lessonUrl(name) }));
  return <Syllabus game="minpentai" lessons={lessons} current={current} />;
}
