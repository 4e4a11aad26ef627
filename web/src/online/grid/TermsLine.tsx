import type { JSX } from "preact";
import type { GridGame, Options } from "../../play/grid-game";

/** The terms that the board does not show, such as komi. */
export function TermsLine({ game, options }: { game: GridGame; options: Options }): JSX.Element | null {
  return game.terms ? <p class="play-terms">{game.terms.describe(options).join(" · ")}</p> : null;
}
