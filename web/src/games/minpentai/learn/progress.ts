// Which lessons are done. Each has a key of its own, so two tabs cannot undo each other's.
import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../shell/storage";
import { LESSONS, type LessonName } from "./lessons";

const DONE = "done";

/** Done since the page loaded: this redraws the list, and serves a browser that stores nothing. */
const lately = signal<readonly LessonName[]>([]);

function lessonKey(lesson: LessonName): string {
  return `lesson/minpentai/${lesson}`;
}

export function markDone(lesson: LessonName): void {
  writeStored(lessonKey(lesson), DONE);
  lately.value = [...lately.value, lesson];
}

export function doneLessons(): LessonName[] {
  return LESSONS.filter((lesson) => lately.value.includes(lesson) || readStored(lessonKey(lesson)) === DONE);
}
