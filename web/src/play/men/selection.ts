// Turns picks into moves: first a man, then a square, and then what it becomes if there is a choice.
import type { Cell, PickedBy } from "../../board/scene";
import type { Move, Tableau } from "../../wire/diagram";
import type { Selected } from "./men-game";
import { isDrop, movesOfSelected, ownFigure, UP } from "./scene";

type Outcome =
  | { kind: "select"; selected: Selected | null }
  /** Several moves leave a choice, and none means that the rules will refuse. */
  | { kind: "move"; from: Selected; to: Cell; moves: Move[] };

/** What comes of picking a cell or a role in the mover's hand. */
export function afterPick(tableau: Tableau, selected: Selected | null, picked: Selected, by: PickedBy): Outcome {
  if (by === "lift") return { kind: "select", selected: picked };
  if (picked === selected) return { kind: "select", selected: by === "drop" ? selected : null };
  if (typeof picked === "string") return { kind: "select", selected: picked };

  const own = tableau.men.some(({ cell, seat }) => cell === picked && seat === tableau.toMove);
  if (own && by !== "drop") return { kind: "select", selected: picked };
  if (selected === null) return { kind: "select", selected };
  const moves = movesOfSelected(tableau, selected).filter(({ to }) => to === picked);
  return { kind: "move", from: selected, to: picked, moves };
}

/** A drop that may only face backward is asked about too, since the hand shows the man the other way round. */
export function needsAsking({ toMove }: Tableau, moves: readonly Move[]): boolean {
  const turnsRound = (move: Move) =>
    isDrop(move) && (move.becomes.facing ?? UP) !== ownFigure(toMove, move.becomes.role).facing;
  return moves.length > 1 || moves.some(turnsRound);
}
