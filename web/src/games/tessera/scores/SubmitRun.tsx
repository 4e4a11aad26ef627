import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { report, signIn, typedName } from "../../../online/connection";
import { NameField } from "../../../online/NameField";
import { useBusy } from "../../../online/useBusy";
import { isolated } from "../../../online/wording";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { useAnswer } from "../../../ui/useAnswer";
import type { Placing, RunReceipt } from "../../../wire/api";
import type { GameRecord } from "../../../wire/game";
import { modeOf } from "../runs/run";
import { PostRun } from "./account/PostRun";
import { explainScores, followsNetwork, sendRun } from "./requests";
import messages from "./submit/messages.json";
import "./submit/submit.css";

const text = translator(messages);

interface Props {
  /** A finished run with a score above 0. */
  record: GameRecord;
  /** The daily's date, or null for open play. */
  day: string | null;
}

/** The leaderboards' part of the game-over card. */
export function SubmitRun(props: Props): JSX.Element {
  const { seed, actions } = props.record;
  const { value: hasNetwork } = useAnswer(followsNetwork, []);
  return (
    // Each run starts afresh.
    <div key={[seed, ...actions].join()} class="submit-run">
      <GuestEntry {...props} />
      {hasNetwork && <PostRun {...props} />}
    </div>
  );
}

function GuestEntry({ record, day }: Props): JSX.Element {
  const [asksName, setAsksName] = useState(typedName.peek().trim() === "");
  const [receipt, setReceipt] = useState<RunReceipt | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const [busy, run] = useBusy();

  function submit(event: Event): void {
    event.preventDefault();
    run(async (signal) => {
      setFailure(null);
      try {
        await signIn(signal);
      } catch (error) {
        setAsksName(true);
        return report(error);
      }
      await sendRun({ record, day: day ?? undefined }, signal).then(setReceipt, (error) => setFailure({ error }));
    });
  }

  if (receipt) {
    const table: Record<string, string> = day ? { board: "daily", day } : { board: "open", period: "today" };
    return (
      <>
        <div class="submit-places" role="status">
          <Place by="points" placing={receipt.points} />
          <Place by="length" placing={receipt.length} />
        </div>
        <a href={href("tessera/scores", { ...table, mode: modeOf(record) })}>{text("seeBoard")}</a>
      </>
    );
  }
  return (
    <form onSubmit={submit}>
      {asksName && <NameField />}
      <button type="submit" class="button" aria-disabled={busy}>
        <Icon name="upload" />
        <span>{asksName ? text("submit") : text("submitAs", { name: isolated(typedName.value.trim()) })}</span>
      </button>
      {failure && <p role="alert">{explainScores(failure.error)}</p>}
    </form>
  );
}

function Place({ by, placing: { value, row } }: { by: "points" | "length"; placing: Placing }): JSX.Element {
  return (
    <div>
      <strong>{row ? text("rank", { rank: row.rank }) : text("unranked")}</strong> <span>{text(by)}</span>{" "}
      {row && row.value > value && <small>{text("earlierBest", { value: row.value })}</small>}
    </div>
  );
}
