import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { explain } from "../../rules/refusal";
import { IconButton } from "../../ui/IconButton";
import type { Report } from "../../wire/review";
import { FaultMark } from "./FaultMark";
import type { Reviewing } from "./useReview";
import { text } from "./wording";
import "./chances.css";

interface Props {
  reviewing: Reviewing;
  /** Whose chances are drawn. */
  seat: number;
  /** The number of turns played in the position shown. */
  at: number;
  /** Says how that position stands, to a screen reader. */
  description: string;
  /** The marks of the sides whom a high and a low curve favour. */
  high: ComponentChildren;
  low?: ComponentChildren;
  onGoTo: (turn: number) => void;
}

/** Winning chances, turn by turn. To a keyboard and a screen reader it is a slider. */
export function Graph({ reviewing: { report, failure, retry }, high, low, ...plot }: Props): JSX.Element {
  const progress = report?.progress ?? 0;
  if (failure) {
    return (
      <div class="chances failed" role="alert">
        <p>{explain(failure.error)}</p>
        <IconButton icon="restart" label={text("retry")} onClick={retry} />
      </div>
    );
  }
  return (
    <div class="chances">
      <div class="chances-sides" aria-hidden="true">
        {high}
        {low}
      </div>
      {report && <Plot report={report} {...plot} />}
      {progress < 100 && <progress max={100} value={progress} aria-label={text("working")} />}
    </div>
  );
}

type PlotProps = Pick<Props, "seat" | "at" | "description" | "onGoTo"> & { report: Report };

function Plot({ report, seat, at, description, onGoTo }: PlotProps): JSX.Element {
  const slider = useRef<HTMLInputElement>(null);
  const { turns, estimates, faults } = report;
  const x = (turn: number) => (100 * turn) / Math.max(turns, 1);
  const y = (turn: number) => 100 - (estimates[turn]?.chances[seat] ?? 0);
  const level = 100 - 100 / (estimates[0]?.chances.length ?? 2);
  const curve = estimates.map((_, turn) => `${x(turn)},${y(turn)}`).join(" ");

  // A range's own thumb would need a finger to find it first.
  function point({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const turn = Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * turns);
    if (turn !== at) onGoTo(turn);
  }

  return (
    <div
      class="chances-plot"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        point(event);
      }}
      onPointerMove={point}
      onPointerUp={() => slider.current?.focus({ preventScroll: true })}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${level} ${curve} ${x(estimates.length - 1)},${level}`} />
        <path class="level" d={`M0 ${level}H100`} />
        <polyline points={curve} />
        <path class="cursor" d={`M${x(at)} -8V108`} />
      </svg>
      {faults.map((fault) => (
        <FaultMark
          key={`${fault.turn}/${fault.seat}`}
          report={report}
          fault={fault}
          at={{ left: `${x(fault.turn + 1)}%`, top: `${y(fault.turn + 1)}%` }}
        />
      ))}
      <input
        ref={slider}
        type="range"
        min={0}
        max={turns}
        value={at}
        aria-label={text("graph")}
        aria-valuetext={description}
        onInput={({ currentTarget }) => onGoTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
