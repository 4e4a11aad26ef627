import type { JSX } from "preact";
import type { Result } from "../../../wire/game";
import { PieceIcon } from "../board/art";
import { resultHeadline } from "../names";

/** Crosses the board for a moment when a match ends. */
export function ResultBanner({ result, seat }: { result: Result; seat: number | null }): JSX.Element {
  return (
    <p class="mp-banner" aria-hidden="true">
      {result.winner !== null && <PieceIcon kind="tower" seat={result.winner} />}
      {resultHeadline(result, seat)}
    </p>
  );
}
