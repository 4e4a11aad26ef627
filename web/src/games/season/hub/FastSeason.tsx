import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { signIn } from "../../../online/connection";
import { newId, request } from "../../../online/http";
import { NameField } from "../../../online/NameField";
import { useBusy } from "../../../online/useBusy";
import { spanText } from "../../../online/wording";
import { href, navigate } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { Popup } from "../../../ui/Popup";
import { Select } from "../../../ui/Select";
import type { Command, CreateRequest, SeasonSummary, Snapshot } from "../../../wire/api";
import { cardName } from "../../critters/card-name";
import { CARDS } from "../guide/cards";
import { GATHERING_MS } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

/** The simulated players and traders, as options. The first is the server's own choice. */
const CROWDS = { some: {}, many: { crowd: 300 }, none: { crowd: 0, fees: 0 } } as const;

type Crowd = keyof typeof CROWDS;

interface Props {
  card: string;
  onCard: (card: string) => void;
  own: SeasonSummary[];
  /** Unknown until the server has said. */
  lengthMs: number | undefined;
  onEnded: () => void;
}

export function FastSeason({ card, onCard, own, lengthMs, onEnded }: Props): JSX.Element {
  const length = lengthMs ? spanText(lengthMs) : text("oneSitting");
  const hosted = own.find(({ fast, host, phase }) => fast && host && (phase === "waiting" || phase === "playing"));
  return (
    <section class="season-box panel">
      <h2>{text("fast")}</h2>
      <p class="season-note">{hosted ? text("stillOn") : text("fastText", { length })}</p>
      {hosted ? <Return id={hosted.id} onEnded={onEnded} /> : <Start card={card} onCard={onCard} />}
    </section>
  );
}

function Start({ card, onCard }: Pick<Props, "card" | "onCard">): JSX.Element {
  const [busy, run] = useBusy();
  const [crowd, setCrowd] = useState<Crowd>("some");
  const start = (waitMs?: number) =>
    run(async (signal) => {
      await signIn(signal);
      const wanted: CreateRequest = { id: newId(), game: "season", options: { card, ...CROWDS[crowd] }, waitMs };
      const { id } = await request<Snapshot>("/matches", signal, wanted);
      navigate(href(`season/${id}`));
    });
  return (
    <form
      class="season-stack"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <div class="season-terms">
        <NameField />
        <Select
          labelled
          label={text("chooseCard")}
          value={card}
          options={CARDS.map(({ name }) => ({ value: name, label: cardName(name) }))}
          onChange={onCard}
        />
        <Select
          labelled
          label={text("crowd")}
          value={crowd}
          options={(Object.keys(CROWDS) as Crowd[]).map((value) => ({ value, label: text(value) }))}
          onChange={setCrowd}
        />
      </div>
      <div class="season-buttons">
        <button type="submit" class="button primary" aria-disabled={busy}>
          <Icon name="play" />
          {text("playNow")}
        </button>
        <IconButton
          labelled
          icon="people"
          label={text("withFriends")}
          disabled={busy}
          onClick={() => start(GATHERING_MS)}
        />
      </div>
    </form>
  );
}

function Return({ id, onEnded }: { id: string; onEnded: () => void }): JSX.Element {
  const [busy, run] = useBusy();
  const [asking, setAsking] = useState(false);
  async function end(signal: AbortSignal): Promise<void> {
    setAsking(false);
    await request(`/matches/${id}/commands`, signal, { id: newId(), type: "close" } satisfies Command);
    onEnded();
  }
  return (
    <div class="season-buttons">
      <a class="button primary" href={href(`season/${id}`)}>
        {text("return")}
      </a>
      <IconButton labelled icon="close" label={text("abandon")} disabled={busy} onClick={() => setAsking(true)} />
      {asking && (
        <Popup title={text("abandonQuestion")} onCancel={() => setAsking(false)}>
          <button type="button" class="button" onClick={() => run(end)}>
            {text("abandonNow")}
          </button>
        </Popup>
      )}
    </div>
  );
}
