import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { rules } from "../../rules/client";
import { showError } from "../../shell/notice";
import { query, replaceUrl } from "../../shell/router";
import { Waiting } from "../../ui/Waiting";
import { PUZZLES, puzzleWith } from "../bundle";
import { filterFrom, puzzleOfDay } from "../selection";
import { puzzleText as text } from "../wording";
import { firstMeeting, puzzleUrl } from "./links";
import { Stage } from "./Stage";
import { Solver } from "./solver";

const PACE_MS = 650;

/** The puzzle that the URL names, or else the day's, or the first after it that meets the URL's filter. */
export default function Puzzles(): JSX.Element {
  const solver = useMemo(() => new Solver(rules, PACE_MS), []);
  const filter = filterFrom(PUZZLES, query.value);
  const id = query.value.get("id");
  const named = id ? puzzleWith(id) : undefined;
  const puzzle = named ?? firstMeeting(filter, puzzleOfDay(PUZZLES, Date.now()));
  // The URL pins the puzzle, or midnight would take it away.
  useLayoutEffect(() => {
    if (named) return;
    replaceUrl(puzzleUrl(puzzle, filter));
    if (id) showError(() => text("unknown"));
  });
  useEffect(() => {
    void solver.open(puzzle);
    return () => solver.close();
  }, [puzzle]);

  const { value: attempt } = solver.attempt;
  const { value: failure } = solver.failure;
  if (!attempt || failure) return <Waiting failure={failure} onRetry={() => void solver.open(puzzle)} />;
  return <Stage solver={solver} attempt={attempt} filter={filter} />;
}
