import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import messages from "./messages.json";
import type { Run } from "./useRun";
import "../placing/placing.css";

const text = translator(messages);

/** Takes the place of the placing controls while a run plays. Skip lies clear of Pass, which a late press would hit. */
export function RunControls({ run }: { run: Run }): JSX.Element {
  return (
    <div class="mp-controls mp-run">
      <div class="mp-row">
        <IconButton labelled icon="last" label={text("skip")} onClick={run.skip} />
      </div>
    </div>
  );
}

export function RunAgainButton({ run }: { run: Run }): JSX.Element {
  const { again, playing } = run;
  return (
    <IconButton labelled icon="eye" label={text("again")} disabled={!again || playing} onClick={() => again?.()} />
  );
}

export function runningText(): string {
  return text("running");
}

/** What the latest run did to the towers, as far as a seat saw. Empty if there has been no run. */
export function runSummary({ fallen, again }: Run, seat: number | null): string {
  if (!again) return "";
  const lost = fallen.filter((tower) => tower.seat === seat).length;
  const others = fallen.length - lost;
  if (fallen.length === 0) return text("noneFell");
  if (seat === null) return text("fell", { others });
  return text(lost && others ? "bothFell" : lost ? "ownFell" : "othersFell", { lost, others });
}
