import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { explainOnline } from "../../../online/connection";
import { request } from "../../../online/http";
import { Countdown } from "../../../online/room/Countdown";
import { href } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import { type Answer, useAnswer } from "../../../ui/useAnswer";
import type { Seasons, Snapshot } from "../../../wire/api";
import { cardName } from "../../critters/card-name";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { msUntil, type Sitting, sittingOf } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function OpenSeason({ seasons }: { seasons: Answer<Seasons> }): JSX.Element {
  const id = seasons.value?.open;
  const open = useAnswer(
    async (signal) =>
      id ? sittingOf({ match: await request<Snapshot>(`/matches/${id}`, signal), at: performance.now() }) : null,
    [id],
  );
  const failed = [seasons, open].find(({ failure }) => failure);
  return (
    <section class="season-box panel">
      <header class="season-row">
        <h2>{text("open")}</h2>
        <PlayMoney />
      </header>
      {open.value && <Summary sitting={open.value} />}
      {failed && (
        <>
          <p class="season-note alarm" role="alert">
            {explainOnline(failed.failure?.error)}
          </p>
          <IconButton labelled icon="restart" label={text("retry")} onClick={failed.retry} />
        </>
      )}
    </section>
  );
}

function Summary({ sitting }: { sitting: Sitting }): JSX.Element {
  const { view, season, match, at } = sitting;
  return (
    <>
      <p class="season-note">{text("openText", { card: cardName(view.settings.card) })}</p>
      <dl class="season-figures">
        <Figure label={text("nextBell", { number: view.rung + 1, bells: view.calendar.bells })}>
          <Countdown ms={msUntil(sitting, view.calendar.nextBell)} at={at} running />
        </Figure>
        <Figure label={text("players")}>{view.seated}</Figure>
        <Figure label={text("chest")}>
          <Money amount={view.chest} />
        </Figure>
      </dl>
      <div class="season-buttons">
        <a class="button primary" href={href(`season/${match.id}`)}>
          {text("enter")}
        </a>
        {season.previous && (
          <a class="button" href={href(`season/${season.previous}`)}>
            {text("lastSettlement")}
          </a>
        )}
      </div>
    </>
  );
}
