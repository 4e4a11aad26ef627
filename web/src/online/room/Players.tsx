import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { computerName } from "../wording";
import { Countdown } from "./Countdown";
import messages from "./messages.json";
import type { Seen } from "./room";

const text = translator(messages);

/** A seat as its game shows it. */
export interface Side {
  icon: JSX.Element;
  name: string;
}

interface Props {
  sideOf: (seat: number) => Side;
  names: string[];
  /** Adds what only a live match has: who is here, whose turn it is, and the clocks. */
  seen?: Seen;
}

export function Players({ sideOf, names, seen }: Props): JSX.Element {
  const clock = seen?.match.clock;
  return (
    <ul class="players" aria-label={text("players")}>
      {names.map((name, seat) => (
        <li key={seat} class={seen?.match.toMove.includes(seat) ? "to-move" : undefined}>
          {sideOf(seat).icon}
          <span class="player-words">
            <bdi>{seen?.match.players[seat]?.level ? computerName() : name}</bdi>{" "}
            <small>{[sideOf(seat).name, seen && noteOn(seen, seat)].filter(Boolean).join(" · ")}</small>
          </span>
          {clock && <Countdown ms={clock.remainingMs[seat] ?? 0} at={seen.at} running={clock.running.includes(seat)} />}
        </li>
      ))}
    </ul>
  );
}

function noteOn({ match }: Seen, seat: number): string {
  const player = match.players[seat];
  if (player?.level) return text("machineLevel", { level: player.level });
  if (player?.assisted && match.result) return text("assisted");
  if (seat === match.seat) return text("you");
  if (player?.computer && !match.result) return text("computer");
  return player?.connected ? "" : text("away");
}
