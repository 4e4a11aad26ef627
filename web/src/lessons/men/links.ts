// The URL names a lesson, as in ?surface=klein&lesson=mirror.
import { href } from "../../shell/router";
import { isDone } from "../progress";
import type { Course, Lesson } from "./lesson";

export function lessonUrl(game: string, { surface, name }: Lesson): string {
  return href(`${game}/learn`, { surface, lesson: name });
}

export function lessonsOn({ lessons }: Course, surface: string | null): Lesson[] {
  return lessons.filter((lesson) => lesson.surface === surface);
}

/** The lesson that a query names, or else the first still to do: on its surface, if it names one. */
export function lessonFrom(game: string, course: Course, query: URLSearchParams): Lesson {
  const onSurface = lessonsOn(course, query.get("surface"));
  const among = onSurface.length > 0 ? onSurface : course.lessons;
  return (
    course.lessons.find(({ name }) => name === query.get("lesson")) ??
    among.find(({ name }) => !isDone(game, name)) ??
    (among[0] as Lesson)
  );
}
