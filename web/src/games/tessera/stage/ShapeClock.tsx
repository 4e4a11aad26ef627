import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon";
import type { Clock } from "../../../wire/tessera";
import { seconds, text } from "../wording";

const NAMES = { "-1": "down", 0: "square", 1: "up" } as const;

/** Names the next shape, and counts down to it. */
export function ShapeClock({ clock: { next, changeIn, hold, danger } }: { clock: Clock }): JSX.Element {
  return (
    <div class={danger ? "tessera-clock danger" : "tessera-clock"} role="timer">
      <Icon name={danger ? "warning" : next === 0 ? "square" : "hexagon"} />
      <span>{text(danger ? "cutComing" : NAMES[next])}</span> <b>{text("seconds", { seconds: seconds(changeIn) })}</b>
      <i style={{ "--left": Math.min(1, (changeIn - 1) / hold) }} />
    </div>
  );
}
