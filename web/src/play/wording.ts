// Sentences about a game that are the same wherever it is played.
import type { Cell, Scene } from "../board/scene";
import { translator } from "../i18n/translate";
import type { Layout } from "../wire/diagram";
import type { Result } from "../wire/game";
import { type GridGame, ownerOf } from "./grid-game";
import messages from "./messages.json";

const text = translator(messages);

const OUTSIDE_REASONS = ["resignation", "time", "agreement", "abandonment"] as const;

/** `you` is the reader's seat, if they have one. */
export function resultText(game: GridGame, { winner, reason }: Result, you: number | null): string {
  const outside = OUTSIDE_REASONS.find((known) => known === reason);
  const how = outside ? text(outside) : (game.explainEnd(reason) ?? "");
  if (winner === null) return text("draw", { how });
  return winner === you ? text("youWin", { how }) : text("wins", { side: game.seatName(ownerOf(winner)), how });
}

export function cellText(game: GridGame, layout: Layout, scene: Scene, cell: Cell): string {
  const piece = scene.pieces.get(cell);
  const winning = scene.paths.some((path) => path.some((step) => step.cell === cell));
  return [
    layout.names[cell],
    piece ? game.seatName(piece.owner) : text("empty"),
    scene.marks.last.includes(cell) && text("lastMove"),
    scene.marks.hint.includes(cell) && text("hint"),
    winning && text("winningLine"),
  ]
    .filter(Boolean)
    .join(text("comma"));
}

/** What was just played, or nothing at the start. */
export function lastMoveText(game: GridGame, actions: readonly string[]): string {
  const action = actions.at(-1);
  return action ? text("played", { side: game.seatName(ownerOf((actions.length - 1) % 2)), action }) : "";
}

export function plyText(ply: number, plies: number): string {
  return text("moveOf", { number: ply, count: plies });
}
