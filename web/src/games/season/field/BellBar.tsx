import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { live } from "../../../online/connection";
import { Countdown } from "../../../online/room/Countdown";
import { msUntil, type Sitting, titleOf } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

const FORECASTS = ["calm", "oneRam"] as const;

/** How far the season has come, the time to the next bell, and the weather that it will bring. */
export function BellBar({ sitting }: { sitting: Sitting }): JSX.Element {
  const { calendar, rung, forecast, now, settlement } = sitting.view;
  const share = (second: number) => `${(100 * second) / calendar.end}%`;
  const [rams = 0] = forecast.rams;
  return (
    <header class="season-bell">
      <h1>{titleOf(sitting)}</h1>
      {!settlement && (
        <>
          <p class="season-countdown">
            <small>{text("nextBell", { number: rung + 1, bells: calendar.bells })}</small>
            <Countdown ms={msUntil(sitting, calendar.nextBell)} at={sitting.at} running />
          </p>
          <p class={rams > 0 || live.link.value === "lost" ? "season-note alarm" : "season-note"}>
            {live.link.value === "lost" ? (
              <span role="status">{text("reconnecting")}</span>
            ) : (
              [now >= calendar.siege && text("siege"), text(FORECASTS[rams] ?? "storm", { rams })]
                .filter(Boolean)
                .join(" · ")
            )}
          </p>
        </>
      )}
      <div class="season-track" aria-hidden="true" style={{ "--now": share(now), "--siege": share(calendar.siege) }} />
    </header>
  );
}
