import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showError } from "../../shell/notice";
import { href, query, replaceUrl } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import { offeredWith } from "../../ui/offered";
import { Select } from "../../ui/Select";
import { ShareLink } from "../../ui/ShareLink";
import { useAnswer } from "../../ui/useAnswer";
import { Waiting } from "../../ui/Waiting";
import type { Puzzle } from "../../wire/puzzle";
import { GAMES, gameOf, PUZZLES, puzzleWith } from "../bundle";
import { Filters } from "../Filters";
import { type Filter, filterFrom, matching, sheetOf } from "../selection";
import { puzzleText as text } from "../wording";
import { exerciseOf } from "./exercise";
import { Paper } from "./Paper";
import "./sheets.css";

const COUNTS = [6, 12, 18, 24];
const MAX_COUNT = 24;

function countFrom(parameters: URLSearchParams): number {
  return Math.min(Math.max(Math.trunc(Number(parameters.get("count"))) || 6, 1), MAX_COUNT);
}

/** The URL names each puzzle, so that a link gives the same sheet even after more are added. */
function choose(filter: Filter, count: number, earlier?: Puzzle[]): void {
  const ids = sheetOf(matching(PUZZLES, filter), count, earlier).map(({ id }) => id);
  replaceUrl(href("puzzles/print", { ...filter, count, ids: ids.join("-") }));
}

export default function Sheets(): JSX.Element {
  const [filter, count] = [filterFrom(PUZZLES, query.value), countFrom(query.value)];
  const ids = query.value.get("ids") ?? "";
  const named = ids.split("-", MAX_COUNT).filter(Boolean);
  const puzzles = named.flatMap((id) => puzzleWith(id) ?? []);
  useLayoutEffect(() => {
    if (puzzles.length < named.length) showError(() => text("someUnknown"));
    if (puzzles.length === 0) choose(filter, count);
  }, [query.value]);
  const exercises = useAnswer((signal) => Promise.all(puzzles.map((puzzle) => exerciseOf(puzzle, signal))), [ids]);
  const available = matching(PUZZLES, filter).length;
  const counts = offeredWith(COUNTS, count);

  return (
    <div class="sheets">
      <section class="sheets-form panel">
        <h1>{text("sheets")}</h1>
        <p>{text("sheetsIntro")}</p>
        <div class="sheets-choices">
          <Filters filter={filter} onChange={(next) => choose(next, count)} />
          <Select
            labelled
            label={text("count")}
            value={count}
            options={counts.map((value) => ({ value, label: String(value) }))}
            onChange={(next) => choose(filter, next)}
          />
        </div>
        <p role="status">{available < count && text("fewer", { available })}</p>
        {GAMES.map(
          (game) => game.Preferences && puzzles.map(gameOf).includes(game) && <game.Preferences key={game.name} />,
        )}
        <div class="sheets-choices">
          <IconButton
            labelled
            icon="restart"
            label={text("others")}
            disabled={available <= count}
            onClick={() => choose(filter, count, puzzles)}
          />
          <IconButton
            labelled
            primary
            icon="print"
            label={text("print")}
            disabled={!exercises.value}
            onClick={() => print()}
          />
        </div>
        <ShareLink url={location.origin + href("puzzles/print", { ...filter, count, ids })} label={text("sheetLink")} />
        <a href={href("puzzles", filter)}>{text("onScreen")}</a>
      </section>
      {exercises.value?.length ? (
        <Paper exercises={exercises.value} />
      ) : (
        <Waiting failure={exercises.failure} onRetry={exercises.retry} />
      )}
    </div>
  );
}
