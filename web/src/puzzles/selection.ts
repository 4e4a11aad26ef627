// Which puzzles a day, a filter or a sheet gets.
import type { Puzzle } from "../wire/puzzle";

export const GRADES = ["1", "2", "3", "4"] as const;

const FACETS = ["game", "surface", "grade"] as const;

/** As in a URL. What is left out may be anything. */
export type Filter = Partial<Record<(typeof FACETS)[number], string>>;

const DAY_MS = 24 * 60 * 60 * 1000;

function facetsOf({ record, grade }: Puzzle): Required<Filter> {
  return { game: record.game, surface: String(record.options.surface), grade: String(grade) };
}

export function matching(puzzles: readonly Puzzle[], filter: Filter): Puzzle[] {
  return puzzles.filter((puzzle) =>
    FACETS.every((facet) => !filter[facet] || filter[facet] === facetsOf(puzzle)[facet]),
  );
}

/** Leaves out each choice that, with those before it, no puzzle would meet. */
export function filterFrom(puzzles: readonly Puzzle[], query: URLSearchParams): Filter {
  const filter: Filter = {};
  for (const facet of FACETS) {
    const value = query.get(facet)?.toLowerCase();
    if (value && matching(puzzles, { ...filter, [facet]: value }).length > 0) filter[facet] = value;
  }
  return filter;
}

/** Each UTC day takes the next, so none comes again before all have come. */
export function puzzleOfDay(puzzles: readonly [Puzzle, ...Puzzle[]], now: number): Puzzle {
  return puzzles[Math.floor(now / DAY_MS) % puzzles.length] ?? puzzles[0];
}

/** The first after `current` that meets the filter, going round; an unsolved one, if any is left. */
export function nextAfter(
  puzzles: readonly Puzzle[],
  current: Puzzle,
  filter: Filter,
  isSolved: (puzzle: Puzzle) => boolean,
): Puzzle {
  const at = puzzles.indexOf(current);
  const others = matching([...puzzles.slice(at + 1), ...puzzles.slice(0, at)], filter);
  return others.find((puzzle) => !isSolved(puzzle)) ?? others[0] ?? current;
}

/** So many of the puzzles, or all, easiest first. They begin after the last of an earlier sheet's. */
export function sheetOf(puzzles: readonly Puzzle[], count: number, earlier: readonly Puzzle[] = []): Puzzle[] {
  const first = puzzles.findIndex(
    (puzzle, i) => !earlier.includes(puzzle) && earlier.some((other) => other === puzzles.at(i - 1)),
  );
  return [...puzzles, ...puzzles]
    .slice(Math.max(first, 0))
    .slice(0, Math.min(count, puzzles.length))
    .sort((a, b) => a.grade - b.grade);
}
