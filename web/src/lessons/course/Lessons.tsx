import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { rules } from "../../rules/client";
import { query, replaceUrl } from "../../shell/router";
import { Waiting } from "../../ui/Waiting";
import type { Course, Lesson } from "./course";
import { LessonStage } from "./LessonStage";
import { lessonFrom, lessonUrl } from "./links";
import { Tutor } from "./tutor";

const REPLY_MS = 700;

/** The lesson of a course that the URL names. */
export function Lessons<L extends Lesson>({ course }: { course: Course<L> }): JSX.Element {
  const tutor = useMemo(() => new Tutor(course, rules, REPLY_MS), [course]);
  const lesson = lessonFrom(course, query.value);
  // The URL pins the lesson, or passing it would move the page on.
  const pinned = query.value.get("lesson") === lesson.name;
  useLayoutEffect(() => {
    if (!pinned) replaceUrl(lessonUrl(course.game.name, lesson));
  }, [pinned]);
  useEffect(() => {
    void tutor.open(lesson);
    return () => tutor.close();
  }, [tutor, lesson]);

  const { value: attempt } = tutor.attempt;
  const { value: failure } = tutor.failure;
  if (!attempt || failure) return <Waiting failure={failure} onRetry={() => void tutor.open(lesson)} />;
  return <LessonStage course={course} tutor={tutor} attempt={attempt} />;
}
