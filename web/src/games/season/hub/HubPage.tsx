import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { request } from "../../../online/http";
import { useAnswer } from "../../../ui/useAnswer";
import type { Seasons } from "../../../wire/api";
import { CrittersTabs } from "../../critters/Tabs";
import { Vignette } from "../art/Vignette";
import { HowToPlay } from "../guide/HowToPlay";
import { RuleCard } from "../guide/RuleCard";
import { Warning } from "../guide/Warning";
import { FastSeason } from "./FastSeason";
import messages from "./messages.json";
import { OpenSeason } from "./OpenSeason";
import { OwnSeasons } from "./OwnSeasons";
import "./hub.css";

const text = translator(messages);

const FIRST_CARD = "critters";

export default function HubPage(): JSX.Element {
  const seasons = useAnswer((signal) => request<Seasons>("/seasons", signal), []);
  const [card, setCard] = useState(FIRST_CARD);
  const own = seasons.value?.own ?? [];
  return (
    <div class="season-hub season-sheet">
      <CrittersTabs current="season" />
      <header>
        <div>
          <h1>{text("headline")}</h1>
          <p>{text("lead")}</p>
        </div>
        <Vignette />
      </header>
      <div class="season-pair">
        <FastSeason card={card} onCard={setCard} own={own} lengthMs={seasons.value?.fastMs} onEnded={seasons.retry} />
        <OpenSeason seasons={seasons} />
      </div>
      <OwnSeasons own={own} />
      <div class="season-pair">
        <div class="season-stack">
          <HowToPlay />
          <Warning />
        </div>
        <RuleCard name={card} />
      </div>
    </div>
  );
}
