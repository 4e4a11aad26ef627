import type { ComponentChildren, JSX } from "preact";
import { StoneIcon } from "../board/flat/StoneArt";
import type { Turn } from "../wire/game";
import { ownerOf } from "./grid-game";

interface Props {
  turn: Turn;
  headline: string;
  detail: ComponentChildren;
  busy?: boolean;
}

/** Whose turn it is, or who has won. A screen reader hears each change. */
export function Status({ turn, headline, detail, busy }: Props): JSX.Element {
  const seat = turn.result ? turn.result.winner : (turn.seats[0] ?? null);
  return (
    <div class={`play-status${turn.result ? " over" : ""}${busy ? " busy" : ""}`} role="status">
      {seat !== null && <StoneIcon owner={ownerOf(seat)} />}
      <p>
        <small>{detail}</small> <strong>{headline}</strong>
      </p>
    </div>
  );
}
