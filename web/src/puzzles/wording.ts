import { translator } from "../i18n/translate";
import type { Puzzle } from "../wire/puzzle";
import { gameOf } from "./bundle";
import messages from "./messages.json";
import { GRADES } from "./selection";

export const puzzleText = translator(messages);

export function gradeText(grade: number): string {
  return puzzleText(`grade${GRADES[grade - 1] ?? GRADES[0]}`);
}

/** Such as "White to mate in 2", with so many plies of the solution played. */
export function taskText(puzzle: Puzzle, seat: number | undefined, ply = 0): string {
  const game = gameOf(puzzle);
  const moves = (puzzle.solution.length - ply + 1) / 2;
  return puzzleText(game.hasMen ? "mateIn" : "fiveIn", { side: game.seatName(seat === 1 ? 1 : 0), moves });
}
