import type { ComponentChildren, JSX } from "preact";
import type { Turn } from "../wire/game";
import { type GridGame, ownerOf } from "./grid-game";

interface Props {
  game: GridGame;
  turn: Turn;
  headline: string;
  detail: ComponentChildren;
  busy?: boolean;
}

/** Whose turn it is, or who has won. A screen reader hears each change. */
export function Status({ game, turn, headline, detail, busy }: Props): JSX.Element {
  const seat = turn.result ? turn.result.winner : (turn.seats[0] ?? null);
  return (
    <div class={`play-status${turn.result ? " over" : ""}${busy ? " busy" : ""}`} role="status">
      {seat !== null && <game.SeatIcon seat={ownerOf(seat)} />}
      <p>
        <small>{detail}</small> <strong>{headline}</strong>
      </p>
    </div>
  );
}
