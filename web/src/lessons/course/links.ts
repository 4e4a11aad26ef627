// The URL names a lesson, as in ?surface=klein&lesson=mirror.
import { href } from "../../shell/router";
import { isDone } from "../progress";
import type { Course, Lesson } from "./course";

export function lessonUrl(game: string, { surface, name }: Lesson): string {
  return href(`${game}/learn`, { surface, lesson: name });
}

export function lessonsIn<L extends Lesson>({ lessons, chapterOf }: Course<L>, chapter: string): L[] {
  return lessons.filter((lesson) => chapterOf(lesson) === chapter);
}

/** The first of some lessons that is still to do, or else the first. With none, all the course's stand in. */
export function firstToDo<L extends Lesson>({ game, lessons }: Course<L>, some: readonly L[]): L {
  const among = some.length > 0 ? some : lessons;
  return among.find(({ name }) => !isDone(game.name, name)) ?? (among[0] as L);
}

/** The lesson that a query names, or else the first still to do: on its surface, if it names one. */
export function lessonFrom<L extends Lesson>(course: Course<L>, query: URLSearchParams): L {
  const onSurface = course.lessons.filter(({ surface }) => surface === query.get("surface"));
  return course.lessons.find(({ name }) => name === query.get("lesson")) ?? firstToDo(course, onSurface);
}
