// Which lessons are done. Each has a key of its own, so two tabs cannot undo each other's.
import { signal } from "@preact/signals";
import { readStored, writeStored } from "../shell/storage";

const DONE = "done";

/** The keys of those done since the page loaded: this redraws a list, and serves a browser that stores nothing. */
const lately = signal<readonly string[]>([]);

function lessonKey(game: string, lesson: string): string {
  return `lesson/${game}/${lesson}`;
}

export function markDone(game: string, lesson: string): void {
  const key = lessonKey(game, lesson);
  writeStored(key, DONE);
  lately.value = [...lately.value, key];
}

export function isDone(game: string, lesson: string): boolean {
  const key = lessonKey(game, lesson);
  return lately.value.includes(key) || readStored(key) === DONE;
}
