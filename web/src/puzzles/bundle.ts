// The puzzles that Go has proved, and the games that they are of.
import file from "../../../internal/puzzle/bundled/puzzles.json";
import { grid as chess } from "../games/chess/grid";
import { grid as gomoku } from "../games/gomoku/grid";
import { grid as shogi } from "../games/shogi/grid";
import type { GridGame } from "../play/grid-game";
import type { Puzzle } from "../wire/puzzle";

export const PUZZLES = file as unknown as readonly [Puzzle, ...Puzzle[]];

export const GAMES = [gomoku, chess, shogi];

export function gameOf({ record }: Puzzle): GridGame {
  return GAMES.find(({ name }) => name === record.game) ?? gomoku;
}

export function puzzleWith(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id.trim().toLowerCase());
}
