import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Countdown } from "../../../online/room/Countdown";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { msUntil, type Sitting } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function Forecast({ sitting }: { sitting: Sitting }): JSX.Element {
  const { forecast, rung, calendar, now } = sitting.view;
  return (
    <section class="season-box panel">
      <header class="season-row">
        <h2>{text("forecast")}</h2>
        <PlayMoney />
      </header>
      <p class="season-note">{text("forecastText")}</p>
      <dl class="season-figures season-counts">
        {forecast.rams.map((rams, i) => (
          <Figure key={i} label={text("bell", { number: rung + 1 + i })}>
            {rams}
          </Figure>
        ))}
      </dl>
      <dl class="season-figures">
        <Figure label={text("selling")}>
          <Money amount={forecast.selling} />
        </Figure>
        {forecast.threshold > 0 && (
          <Figure label={text("threshold")}>
            <Money amount={forecast.threshold} />
          </Figure>
        )}
        {(["lateFloor", "siege", "end"] as const)
          .filter((event) => calendar[event] > now)
          .map((event) => (
            <Figure key={event} label={text(`until/${event}`)}>
              <Countdown ms={msUntil(sitting, calendar[event])} at={sitting.at} running />
            </Figure>
          ))}
      </dl>
    </section>
  );
}
