import type { JSX } from "preact";
import { locale } from "../../../i18n/locale";
import { translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import type { SeasonSummary } from "../../../wire/api";
import messages from "./messages.json";

const text = translator(messages);

const SHOWN = 5;

export function OwnSeasons({ own }: { own: SeasonSummary[] }): JSX.Element | null {
  const dates = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "short" });
  const played = own.filter(({ phase }) => phase !== "closed").slice(0, SHOWN);
  if (played.length === 0) return null;
  return (
    <section class="season-box panel">
      <h2>{text("yours")}</h2>
      <ul class="season-list">
        {played.map(({ id, fast, phase, startedAt }) => (
          <li key={id}>
            <a class="words" href={href(`season/${id}`)}>
              {text(fast ? "fastOf" : "longOf", { date: dates.format(startedAt) })}
            </a>
            {text(phase === "finished" ? "settled" : "underWay")}
          </li>
        ))}
      </ul>
    </section>
  );
}
