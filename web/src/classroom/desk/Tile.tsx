import type { JSX } from "preact";
import type { StillGame } from "../../games/stills";
import { translator } from "../../i18n/translate";
import { useOnlineBoard } from "../../online/grid/useOnlineBoard";
import { Countdown } from "../../online/room/Countdown";
import type { Seen } from "../../online/room/room";
import { ownerOf } from "../../play/grid-game";
import shared from "../messages.json";
import { pointsText } from "../wording";
import messages from "./messages.json";

const text = translator({ ...shared, ...messages });

interface Props extends StillGame {
  seen: Seen;
  /** By seat, and empty until the game is over. */
  points: number[];
  onPick: () => void;
}

/** One game on the wall. */
export function Tile({ grid, Still, seen: { match, at }, points, onPick }: Props): JSX.Element {
  const { latest } = useOnlineBoard(grid, match);
  const { players, toMove, clock } = match;
  return (
    <button type="button" class={match.result ? "wall-tile over" : "wall-tile"} onClick={onPick}>
      <span class="wall-board">{latest && <Still {...latest} label={text("project", { moves: match.turn })} />}</span>
      {players.map(({ name, connected }, seat) => (
        <span key={seat} class={toMove.includes(seat) ? "wall-player to-move" : "wall-player"}>
          <grid.SeatIcon seat={ownerOf(seat)} />
          <bdi>{name}</bdi>
          {!connected && !match.result && <small>{text("away")}</small>}
          {points[seat] !== undefined ? (
            <strong>{pointsText(points[seat])}</strong>
          ) : (
            clock && <Countdown ms={clock.remainingMs[seat] ?? 0} at={at} running={clock.running.includes(seat)} />
          )}
        </span>
      ))}
    </button>
  );
}
