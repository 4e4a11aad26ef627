import type { JSX } from "preact";
import { StoneIcon } from "../../board/flat/StoneArt";
import { translator } from "../../i18n/translate";
import { type GridGame, ownerOf } from "../../play/grid-game";
import { Countdown } from "./Countdown";
import messages from "./messages.json";
import type { Seen } from "./room";

const text = translator(messages);

/** `seen` adds what only a live match has: who is here, whose turn it is, and the clocks. */
export function Players({ game, names, seen }: { game: GridGame; names: string[]; seen?: Seen }): JSX.Element {
  const clock = seen?.match.clock;
  return (
    <ul class="players" aria-label={text("players")}>
      {names.map((name, seat) => (
        <li key={seat} class={seen?.match.toMove.includes(seat) ? "to-move" : undefined}>
          <StoneIcon owner={ownerOf(seat)} />
          <span class="player-words">
            <bdi>{name}</bdi>{" "}
            <small>{[game.seatName(ownerOf(seat)), seen && noteOn(seen, seat)].filter(Boolean).join(" · ")}</small>
          </span>
          {clock && <Countdown ms={clock.remainingMs[seat] ?? 0} at={seen.at} running={clock.running.includes(seat)} />}
        </li>
      ))}
    </ul>
  );
}

function noteOn({ match }: Seen, seat: number): string {
  const player = match.players[seat];
  if (seat === match.seat) return text("you");
  if (player?.computer && !match.result) return text("computer");
  return player?.connected ? "" : text("away");
}
