import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isDone } from "../../../lessons/progress";
import { explain } from "../../../rules/refusal";
import { query, replaceUrl } from "../../../shell/router";
import { useImport } from "../../../ui/useImport";
import { Waiting } from "../stage/Stage";
import { lessonUrl } from "./LessonList";
import { LESSONS, PUZZLES } from "./lessons";
import { PuzzleStage } from "./PuzzleStage";
import "./learn.css";

const loadMatch = () => import("./FirstMatch");

export default function LearnPage(): JSX.Element {
  const asked = LESSONS.find((name) => name === query.value.get("lesson"));
  const lesson = asked ?? LESSONS.find((name) => !isDone("minpentai", name)) ?? "glider";
  // The URL pins the lesson, or passing it would move the page on.
  useLayoutEffect(() => {
    if (!asked) replaceUrl(lessonUrl(lesson));
  }, [asked]);
  const puzzle = PUZZLES.find(({ name }) => name === lesson);
  return puzzle ? <PuzzleStage puzzle={puzzle} /> : <LastLesson />;
}

/** Only this lesson needs the code of a whole match. */
function LastLesson(): JSX.Element {
  const { module, failed } = useImport(loadMatch);
  return module ? (
    <module.FirstMatch />
  ) : (
    <Waiting failure={failed ? explain(null) : null} onRetry={() => location.reload()} />
  );
}
