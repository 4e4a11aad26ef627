import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { arcade } from "../../../rules/client";
import { href, query } from "../../../shell/router";
import { FileButton } from "../../../ui/FileButton";
import { useAnswer } from "../../../ui/useAnswer";
import { Waiting } from "../../../ui/Waiting";
import type { GameRecord } from "../../../wire/game";
import { engine } from "../engine";
import { runStartedAt } from "../runs/history";
import type { Run } from "../runs/run";
import { explainScores, fetchRun } from "../scores/requests";
import { Watch } from "./Watch";
import { text } from "./wording";

/** Shows a leaderboard's row (`?run=`), one of this browser's runs (`?played=`), or a file. */
export default function WatchPage(): JSX.Element {
  const [row, played] = [query.value.get("run"), query.value.get("played")];
  const [file, setFile] = useState<File | null>(null);

  async function find(signal: AbortSignal): Promise<{ record?: GameRecord; own?: Run }> {
    if (file) return { record: await arcade.record(file, signal) };
    if (row !== null) return { record: await fetchRun(row, signal) };
    const own = played === null ? undefined : runStartedAt(played);
    return { record: own?.record, own };
  }

  const { value, failure } = useAnswer(
    async (signal) => {
      const { record, own } = await find(signal);
      if (record) await engine.frames({ record, count: 1 }, signal); // refuses all but a legal run of Tessera
      return { record, own };
    },
    [row, played, file],
  );

  const opener = <FileButton label={text("import")} onChoose={setFile} />;
  if (value?.record)
    return (
      <Watch record={value.record} own={value.own}>
        {opener}
      </Watch>
    );
  if (!value && !failure) return <Waiting label={text("loading")} />;
  return (
    <div class="plain-page">
      <h1>{text("title")}</h1>
      {(failure || played !== null) && <p role="alert">{failure ? explainScores(failure.error) : text("notKept")}</p>}
      <p>{text("openOne")}</p>
      <div class="tessera-actions">
        {opener}
        <a class="button primary" href={href("tessera")}>
          {text("playIt")}
        </a>
      </div>
    </div>
  );
}
