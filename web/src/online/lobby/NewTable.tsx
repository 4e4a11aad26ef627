import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ONLINE_GAMES, onlineGameNamed } from "../../games/online";
import { translator } from "../../i18n/translate";
import { href, navigate, query } from "../../shell/router";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import type { CreateRequest, Snapshot } from "../../wire/api";
import { signIn } from "../connection";
import { newId, request } from "../http";
import { NameField } from "../NameField";
import type { Choices, OnlineGame } from "../online-game";
import { useBusy } from "../useBusy";
import messages from "./messages.json";

const text = translator(messages);

const HOUR_MS = 3_600_000;

/** How long a private table may wait with its host away, as when the link is being sent from another app. */
const WAITS = { waitHere: 0, waitHour: HOUR_MS, waitDay: 24 * HOUR_MS } as const;

function freshTable(name: string | null): { game: OnlineGame; choices: Choices } {
  const game = onlineGameNamed(name) ?? ONLINE_GAMES[0];
  return { game, choices: game.firstChoices() };
}

export function NewTable(): JSX.Element {
  const [{ game, choices }, setTable] = useState(() => freshTable(query.value.get("game")));
  const [visibility, setVisibility] = useState<"public" | "private">(choices.options.start ? "private" : "public");
  const [wait, setWait] = useState<keyof typeof WAITS>("waitHour");
  const [busy, run] = useBusy();
  const isPrivate = visibility === "private";
  const fields = { choices, onChange: (next: Choices) => setTable({ game, choices: next }) };

  async function create(signal: AbortSignal): Promise<void> {
    const options = (await game.settle?.(choices.options, signal)) ?? choices.options;
    await signIn(signal);
    const { id } = await request<Snapshot>("/matches", signal, {
      ...(isPrivate ? { ...choices, waitMs: WAITS[wait] } : { clock: choices.clock }),
      options,
      id: newId(),
      game: game.name,
      visibility,
    } satisfies CreateRequest);
    navigate(href(`room/${id}`));
  }

  return (
    <form
      class="new-table"
      onSubmit={(event) => {
        event.preventDefault();
        run(create);
      }}
    >
      <NameField />
      <div class="new-table-game">
        <Select
          labelled
          label={text("game")}
          value={game.name}
          options={ONLINE_GAMES.map(({ name, title }) => ({ value: name, label: title() }))}
          onChange={(name) => setTable(freshTable(name))}
        />
      </div>
      <game.Fields {...fields} />
      <Choice
        label={text("visibility")}
        note={text(`${visibility}Note`)}
        value={visibility}
        options={(["public", "private"] as const).map((value) => ({ value, label: text(value) }))}
        onChange={setVisibility}
      />
      {isPrivate && (
        <Select
          labelled
          label={text("wait")}
          value={wait}
          options={(Object.keys(WAITS) as (keyof typeof WAITS)[]).map((value) => ({ value, label: text(value) }))}
          onChange={setWait}
        />
      )}
      {isPrivate && game.PrivateFields && <game.PrivateFields {...fields} />}
      <button type="submit" class="button primary" aria-disabled={busy}>
        {text("create")}
      </button>
    </form>
  );
}
