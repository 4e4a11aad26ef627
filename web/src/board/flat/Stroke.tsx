import type { JSX } from "preact";
import { SEAM_COLOURS } from "../seam-marks";

/** A line with a dark halo, so that it shows on any ground. */
export function Stroke({ kind, d }: { kind: string; d: string }): JSX.Element {
  return (
    <g class={kind}>
      <path class="halo" d={d} />
      <path d={d} />
    </g>
  );
}

export function SeamStroke({ index, d }: { index: number; d: string }): JSX.Element {
  return <Stroke kind={`seam seam-${index % SEAM_COLOURS}`} d={d} />;
}
