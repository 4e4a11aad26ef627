// The pages as they are printed.
import type { JSX } from "preact";
import { lastMoveText } from "../../play/wording";
import { surfaceNamed, surfaceText } from "../../surfaces/surfaces";
import { gameOf } from "../bundle";
import { gradeText, taskText, puzzleText as text } from "../wording";
import type { Exercise } from "./exercise";
import { Figure } from "./Figure";
import { gridOf, pagesOf } from "./paging";

function boardText({ puzzle, layout }: Exercise): string {
  return [gameOf(puzzle).title(), surfaceText(surfaceNamed(layout.surface)), gradeText(puzzle.grade)].join(" · ");
}

function headingOf({ puzzle, start }: Exercise, index: number): string {
  return `${index + 1}. ${taskText(puzzle, start.turn.seats[0])}`;
}

export function Paper({ exercises }: { exercises: Exercise[] }): JSX.Element {
  const pages = pagesOf(exercises);
  return (
    <div class="paper">
      {pages.map((page, index) => (
        <Questions key={index} first={pages.slice(0, index).flat().length} exercises={page} />
      ))}
      <section class="sheet">
        <h2>{text("answers")}</h2>
        <p>{text("answersNote")}</p>
        <ol class="sheet-answers">
          {pages.flat().map((exercise, index) => (
            <li key={index}>
              <h3>{headingOf(exercise, index)}</h3>
              <small>{boardText(exercise)}</small>
              <Answer {...exercise} />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function Questions({ first, exercises }: { first: number; exercises: Exercise[] }): JSX.Element {
  const has = (game: string) => exercises.some(({ puzzle }) => puzzle.record.game === game);
  return (
    <section class="sheet">
      <header>
        <h2>{text("seamPuzzles")}</h2>
        <span class="sheet-blank">{text("name")}</span>
        <span class="sheet-blank">{text("date")}</span>
      </header>
      <p>
        {[text("instructions"), has("chess") && text("pawnsNote"), has("shogi") && text("tilesNote")]
          .filter(Boolean)
          .join(" ")}
      </p>
      <ol class={`sheet-questions ${gridOf(exercises)}`}>
        {exercises.map((exercise, index) => (
          <li key={index}>
            <h3>{headingOf(exercise, first + index)}</h3>
            <small>{boardText(exercise)}</small>
            {/* Only in chess can the last move matter, for a capture en passant. */}
            {exercise.layout.ground === "chequered" && (
              <small>{lastMoveText(gameOf(exercise.puzzle), exercise.start)}</small>
            )}
            <Figure exercise={exercise} label={headingOf(exercise, first + index)} />
            <span class="sheet-blank">{text("answer")}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Shogi is in Western notation in every language, since that names squares as the diagram does. */
function Answer({ puzzle, end }: Exercise): JSX.Element {
  const moves = (end.tableau?.written ?? end.record.actions).slice(puzzle.record.actions.length);
  return (
    <p>
      {moves.map((move, ply) =>
        ply % 2 === 0 ? <strong key={ply}>{move}</strong> : <span key={ply}>{`(${move})`}</span>,
      )}
    </p>
  );
}
