import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GRID_GAMES, gridGameNamed } from "../../games/grid-games";
import { translator } from "../../i18n/translate";
import { slotFrom } from "../../play/slot-url";
import { href, navigate, query } from "../../shell/router";
import { SurfaceChoice } from "../../surfaces/SurfaceChoice";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import type { CreateRequest, Snapshot, TimeControl } from "../../wire/api";
import { signIn } from "../connection";
import { newId, request } from "../http";
import { NameField } from "../NameField";
import { useBusy } from "../useBusy";
import { clockText } from "../wording";
import messages from "./messages.json";

const text = translator(messages);

const MINUTE_MS = 60_000;

const CLOCKS: readonly (TimeControl | null)[] = [
  null,
  { initialMs: 3 * MINUTE_MS, incrementMs: 2000 },
  { initialMs: 5 * MINUTE_MS, incrementMs: 5000 },
  { initialMs: 15 * MINUTE_MS, incrementMs: 10_000 },
];

/** How long a private table may wait with its host away, as when the link is being sent from another app. */
const WAITS = { waitHere: 0, waitHour: 60 * MINUTE_MS, waitDay: 24 * 60 * MINUTE_MS } as const;

export function NewTable(): JSX.Element {
  const [game, setGame] = useState(GRID_GAMES[0]);
  const [{ surface, size }, setBoard] = useState(() => {
    const last = slotFrom(game, query.value);
    return { surface: last.surface, size: game.sizes.includes(last.size) ? last.size : game.usualSize };
  });
  const [visibility, setVisibility] = useState<"public" | "private">("public");
  const [clock, setClock] = useState(0);
  const [wait, setWait] = useState<keyof typeof WAITS>("waitHour");
  const [busy, run] = useBusy();

  async function create(signal: AbortSignal): Promise<void> {
    await signIn(signal);
    const { id } = await request<Snapshot>("/matches", signal, {
      id: newId(),
      game: game.name,
      options: { surface, size },
      visibility,
      clock: CLOCKS[clock] ?? undefined,
      waitMs: visibility === "private" ? WAITS[wait] : 0,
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
      <div class="new-table-pair">
        <Select
          labelled
          label={text("game")}
          value={game.name}
          options={GRID_GAMES.map(({ name, title }) => ({ value: name, label: title() }))}
          onChange={(name) => setGame(gridGameNamed(name) ?? game)}
        />
        <Choice
          label={text("size")}
          value={size}
          options={game.sizes.map((value) => ({ value, label: `${value}×${value}`, content: value }))}
          onChange={(value) => setBoard({ surface, size: value })}
        />
      </div>
      <SurfaceChoice
        surfaces={game.surfaces}
        value={surface}
        onChange={(value) => setBoard({ surface: value, size })}
      />
      <Choice
        label={text("clock")}
        note={clock > 0 ? text("clockNote") : undefined}
        value={clock}
        options={CLOCKS.map((control, value) => ({ value, label: clockText(control) }))}
        onChange={setClock}
      />
      <Choice
        label={text("visibility")}
        note={text(`${visibility}Note`)}
        value={visibility}
        options={(["public", "private"] as const).map((value) => ({ value, label: text(value) }))}
        onChange={setVisibility}
      />
      {visibility === "private" && (
        <Select
          labelled
          label={text("wait")}
          value={wait}
          options={(Object.keys(WAITS) as (keyof typeof WAITS)[]).map((value) => ({ value, label: text(value) }))}
          onChange={setWait}
        />
      )}
      <button type="submit" class="button primary" aria-disabled={busy}>
        {text("create")}
      </button>
    </form>
  );
}
