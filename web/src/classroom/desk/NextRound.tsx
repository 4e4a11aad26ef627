import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ONLINE_GAMES } from "../../games/online";
import { STILLS } from "../../games/stills";
import { translator } from "../../i18n/translate";
import type { Choices, OnlineGame } from "../../online/online-game";
import { useBusy } from "../../online/useBusy";
import playMessages from "../../play/messages.json";
import { LEVELS, type Level } from "../../play/preferences";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import type { ClassRound } from "../../wire/api";
import type { ClassProps } from "../props";
import messages from "./messages.json";
import "../../online/lobby/lobby.css";

const text = translator(messages);
const playText = translator(playMessages);

const GAMES = ONLINE_GAMES.filter(({ name }) => name in STILLS);

function termsOf(name: string | undefined, last?: ClassRound): { game: OnlineGame; choices: Choices } {
  const game = GAMES.find((known) => known.name === name) ?? ONLINE_GAMES[0];
  const { options } = game.firstChoices();
  const board = Object.entries(last?.options ?? {}).filter(([option]) => option === "surface" || option === "size");
  return { game, choices: { options: { ...options, ...Object.fromEntries(board) }, clock: last?.clock ?? undefined } };
}

export function NextRound({ attendance, view, hidden }: ClassProps & { hidden: boolean }): JSX.Element {
  const last = view.rounds.at(-1);
  const [{ game, choices }, setTerms] = useState(() => termsOf(last?.game, last));
  const [level, setLevel] = useState<Level>(LEVELS.find((known) => known === last?.level) ?? LEVELS[0]);
  const [busy, run] = useBusy();
  const ready = view.pupils.filter((pupil) => !pupil.away && !pupil.busy).length;
  const number = view.rounds.length + 1;

  async function start(signal: AbortSignal): Promise<void> {
    const options = (await game.settle?.(choices.options, signal)) ?? choices.options;
    await attendance.send({ type: "start", game: game.name, options, clock: choices.clock, level }, signal);
    scrollTo(0, 0);
  }

  return (
    <section class="panel next-round" hidden={hidden}>
      <h2>{text("nextRound")}</h2>
      <form
        class="new-table"
        onSubmit={(event) => {
          event.preventDefault();
          run(start);
        }}
      >
        <div class="new-table-game">
          <Select
            labelled
            label={text("game")}
            value={game.name}
            options={GAMES.map(({ name, title }) => ({ value: name, label: title() }))}
            onChange={(name) => setTerms(termsOf(name))}
          />
        </div>
        <game.Fields choices={choices} onChange={(next) => setTerms({ game, choices: next })} />
        <Choice
          label={text("level")}
          note={playText(`level${level}`)}
          value={level}
          options={LEVELS.map((value) => ({ value, label: playText(`level${value}`), content: value }))}
          onChange={setLevel}
        />
        <button type="submit" class="button primary" aria-disabled={busy || ready === 0}>
          {text("start", { number })}
        </button>
        <p class="desk-note" role="status">
          {text("ready", { ready, count: view.pupils.length })} {ready % 2 === 1 && text("oddOne")}
        </p>
      </form>
    </section>
  );
}
