import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { downloadRecord } from "../../../play/download";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { bestOf } from "../runs/history";
import { dayOf, type Run, setupOf } from "../runs/run";
import { Submit } from "../runs/Submit";
import { Figures } from "../stage/Figures";
import { duration, setupName } from "../wording";
import { SharedResult } from "./SharedResult";
import { text } from "./wording";

/** Long enough to see what happened, and for a last frantic tap to miss the buttons. */
const BREATH_MS = 600;

interface Props {
  run: Run;
  end: "bitten" | "limit";
  onAgain: () => void;
  onChange: () => void;
}

export function OverCard({ run, end, onAgain, onChange }: Props): JSX.Element | null {
  const { record, score, longest, cuts } = run;
  const best = useMemo(() => bestOf(dayOf(run.started), setupOf(run)) ?? run, [run]);
  const [shares, setShares] = useState(0);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), BREATH_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  return (
    <section class="tessera-card panel result">
      <div role="status">
        <h2>{text(score > 0 && best.started === run.started ? "newBest" : end)}</h2>
        <small>{setupName(setupOf(run))}</small>
      </div>
      <Figures figures={{ score, longest, cuts, time: duration(run.steps) }} />
      <div class="tessera-actions">
        <IconButton labelled primary icon="restart" label={text("again")} onClick={onAgain} />
        <button type="button" class="button" onClick={onChange}>
          {text("change")}
        </button>
      </div>
      <div class="tessera-actions quiet">
        <a class="button" href={href("tessera/watch", { played: run.started })}>
          <Icon name="eye" />
          {text("watch")}
        </a>
        <IconButton labelled icon="copy" label={text("share")} onClick={() => setShares(shares + 1)} />
        <IconButton labelled icon="download" label={text("export")} onClick={() => downloadRecord(record)} />
      </div>
      {shares > 0 && <SharedResult key={shares} run={best} />}
      <Submit run={run} />
      <p class="tessera-links">
        <a href={href("tessera/scores")}>{text("scores")}</a>
        <a href={href("tessera/lab")}>{text("lab")}</a>
      </p>
    </section>
  );
}
