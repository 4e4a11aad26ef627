// Sentences about a game that are the same wherever it is played.
import { translator } from "../i18n/translate";
import type { Snapshot } from "../wire/bridge";
import type { Result } from "../wire/game";
import { type Described, type GridGame, ownerOf } from "./grid-game";
import messages from "./messages.json";

const text = translator(messages);

const OUTSIDE_REASONS = ["resignation", "time", "agreement", "abandonment"] as const;

/** `you` is the reader's seat, if they have one. */
export function resultText(game: Described, { winner, reason }: Result, end: Snapshot, you: number | null): string {
  const outside = OUTSIDE_REASONS.find((known) => known === reason);
  const how = game.explainEnd(reason, end) ?? (outside ? text(outside) : "");
  if (winner === null) return text("draw", { how });
  return winner === you ? text("youWin", { how }) : text("wins", { side: game.seatName(ownerOf(winner)), how });
}

/** What was just played and whether it gives check, or nothing at the start. */
export function lastMoveText(game: GridGame, snapshot: Snapshot): string {
  const move = game.movesOf(snapshot).at(-1);
  const check = Boolean(snapshot.tableau?.checks.length) && !snapshot.turn.result;
  const played = move && (move.told ?? game.say("played", { side: game.seatName(move.seat), action: move.text }));
  return [played, check && text("check")].filter(Boolean).join(" ");
}

export function plyText(ply: number, plies: number): string {
  return text("moveOf", { number: ply, count: plies });
}
