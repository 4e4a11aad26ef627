import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isDone } from "../../../lessons/progress";
import { query, replaceUrl } from "../../../shell/router";
import { LatePage } from "../../../ui/LatePage";
import { lessonUrl } from "./LessonList";
import { LESSONS, PUZZLES } from "./lessons";
import { PuzzleStage } from "./PuzzleStage";
import "./learn.css";

/** Only the last lesson needs the code of a whole match. */
const loadMatch = () => import("./FirstMatch");

export default function LearnPage(): JSX.Element {
  const asked = LESSONS.find((name) => name === query.value.get("lesson"));
  const lesson = asked ?? LESSONS.find((name) => !isDone("minpentai", name)) ?? "glider";
  // The URL pins the lesson, or passing it would move the page on.
  useLayoutEffect(() => {
    if (!asked) replaceUrl(lessonUrl(lesson));
  }, [asked]);
  const puzzle = PUZZLES.find(({ name }) => name === lesson);
  return puzzle ? <PuzzleStage puzzle={puzzle} /> : <LatePage load={loadMatch} />;
}
