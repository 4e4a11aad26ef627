// How puzzles are shared out among the pages.
import type { Exercise } from "./exercise";

/** With more ranks than this, as in shogi, a board's pieces can be read only if it has the height of a page. */
const MOST_RANKS = 14;

function isLong({ layout }: Exercise): boolean {
  return layout.height > MOST_RANKS;
}

function inGroups(exercises: Exercise[], size: number): Exercise[][] {
  return Array.from({ length: Math.ceil(exercises.length / size) }, (_, i) =>
    exercises.slice(i * size, (i + 1) * size),
  );
}

/** Six to a page, and then the long boards, two to a page. */
export function pagesOf(exercises: Exercise[]): Exercise[][] {
  const short = exercises.filter((exercise) => !isLong(exercise));
  return [...inGroups(short, 6), ...inGroups(exercises.filter(isLong), 2)];
}

/** The class by which the style sheet lays a page out. */
export function gridOf(page: Exercise[]): string {
  if (page.some(isLong)) return "long";
  return page.some(({ layout }) => layout.height > layout.width) ? "tall" : "";
}
