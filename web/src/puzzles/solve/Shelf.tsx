import type { JSX } from "preact";
import { href, replaceUrl } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import type { Puzzle } from "../../wire/puzzle";
import { gameOf, PUZZLES } from "../bundle";
import { Filters } from "../Filters";
import { type Filter, matching, puzzleOfDay } from "../selection";
import { gradeText, puzzleText as text } from "../wording";
import { firstMeeting, puzzleUrl } from "./links";
import { isSolved, standingOf } from "./progress";

/** Which puzzle this is, the way to others, and how many of them are solved. */
export function Shelf({ puzzle, filter }: { puzzle: Puzzle; filter: Filter }): JSX.Element {
  const daily = puzzleOfDay(PUZZLES, Date.now());
  const game = gameOf(puzzle);
  const chosen = matching(PUZZLES, filter);
  const solved = chosen.filter(isSolved).length;
  const clean = chosen.filter((each) => standingOf(each) === "clean").length;
  return (
    <section class="puzzle-shelf">
      <header>
        <h2>{puzzle === daily ? text("daily") : text("numbered", { number: PUZZLES.indexOf(puzzle) + 1 })}</h2>
        <p>
          {[game.title(), gradeText(puzzle.grade)].join(" · ")}
          {isSolved(puzzle) && (
            <span role="img" aria-label={text("solved")}>
              <Icon name="check" />
            </span>
          )}
        </p>
      </header>
      <div class="puzzle-filters">
        <Filters filter={filter} onChange={(next) => replaceUrl(puzzleUrl(firstMeeting(next, puzzle), next))} />
      </div>
      <label class="puzzle-progress">
        {text("progress", { solved, all: chosen.length, clean })}
        <progress value={solved} max={chosen.length} />
      </label>
      <ShareLink url={location.origin + puzzleUrl(puzzle)} label={text("link")} />
      <p class="puzzle-links">
        {puzzle !== daily && <a href={puzzleUrl(daily)}>{text("daily")}</a>}
        <a href={href("puzzles/print", filter)}>{text("sheets")}</a>
      </p>
    </section>
  );
}
