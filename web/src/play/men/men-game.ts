// What chess and shogi tell the pages that draw them.
import type { Cell, Piece } from "../../board/scene";
import type { Figure, Layout, Tableau } from "../../wire/diagram";
import type { Described } from "../grid-game";

export type Seat = Tableau["toMove"];

/** What is about to be moved: the man on a cell, or one of a role from the mover's hand. */
export type Selected = Cell | string;

export interface MenGame extends Described {
  /** A component that calls it follows the choice of pieces. */
  pieceOf: (seat: Seat, figure: Figure) => Piece;
  /** Such as "knight" or "promoted silver". */
  figureName: (figure: Figure) => string;
  /** The roles that a hand may hold, in a game with drops. */
  handRoles?: readonly string[];
  /** The moves so far, in the notation that goes with the pieces. */
  written: (tableau: Tableau) => readonly string[];
  /** Whether a move and its reply share a number. */
  numbersPairs: boolean;
  /** A move as a player might type it. */
  example: string;
  /** Spells a move that the tableau does not list, so that the rules can say what is wrong with it. */
  spell: (from: Selected, to: Cell, layout: Layout) => string;
}
