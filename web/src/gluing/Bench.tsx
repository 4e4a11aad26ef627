// The charts, with the tools that change them.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { HistoryButtons } from "../ui/HistoryButtons";
import { IconButton } from "../ui/IconButton";
import { offeredWith } from "../ui/offered";
import { Select } from "../ui/Select";
import { ChartTile } from "./ChartTile";
import { BLANK, seamAt } from "./draft";
import { topologyName } from "./names/names";
import { useKeys } from "./useKeys";
import { useStrokes } from "./useStrokes";
import { adviceText, faultText, text } from "./wording";
import type { Moment, Workshop } from "./workshop";
import "./bench.css";

export interface BenchProps {
  workshop: Workshop;
  now: Moment;
}

export function Bench({ workshop, now }: BenchProps): JSX.Element {
  const { draft, survey } = now;
  const keysId = useId();
  const litCone = useSignal<number | null>(null);
  const { thread, ...strokes } = useStrokes(workshop);
  useKeys(workshop);
  const held = workshop.held.value;
  const fault = workshop.refused.value?.fault ?? (held ? null : survey.fault);

  return (
    <section class="gluing-bench panel" aria-label={text("bench")} aria-describedby={keysId}>
      <Toolbar workshop={workshop} now={now} />
      <div class={`gluing-charts of-${draft.charts}`} {...strokes}>
        {Array.from({ length: draft.charts }, (_, chart) => (
          <ChartTile key={chart} workshop={workshop} now={now} chart={chart} litCone={litCone} />
        ))}
        {thread && (
          <svg class="gluing-thread" aria-hidden="true">
            <line {...thread} />
          </svg>
        )}
      </div>
      <div class="gluing-advice">
        <p role="status" class={fault ? "faulty" : undefined}>
          <strong>{survey.topology ? topologyName(survey.topology) : text("notYet")}</strong>{" "}
          <span>{fault ? faultText(fault) : adviceText(draft, held)}</span>
        </p>
        <IconButton
          labelled
          icon="flip"
          label={text("flip")}
          disabled={!held}
          onClick={() => held && workshop.flip(held)}
        />
        <IconButton
          labelled
          icon="close"
          label={text("unglue")}
          disabled={!held || !seamAt(draft, held)}
          onClick={() => held && workshop.unglue(held)}
        />
      </div>
      <p id={keysId} class="gluing-keys">
        {text("keys")}
      </p>
    </section>
  );
}

function Toolbar({ workshop, now: { draft, survey } }: BenchProps): JSX.Element {
  const allowed = Array.from({ length: survey.maxSize - survey.minSize + 1 }, (_, i) => survey.minSize + i);
  const sizes = offeredWith(allowed, draft.size);
  return (
    <div class="gluing-tools">
      <IconButton
        labelled
        icon="plus"
        label={text("addChart")}
        disabled={draft.charts >= survey.maxCharts}
        onClick={() => workshop.change((last) => ({ ...last, charts: last.charts + 1 }))}
      />
      <Select
        label={text("size")}
        value={draft.size}
        options={sizes.map((size) => ({
          value: size,
          label: text("sizeIs", { size, points: draft.charts * size ** 2 }),
        }))}
        onChange={(size) => workshop.change((last) => ({ ...last, size }))}
      />
      <div>
        <HistoryButtons of={workshop} />
        <IconButton icon="restart" label={text("clear")} onClick={() => workshop.change(() => BLANK)} />
      </div>
    </div>
  );
}
