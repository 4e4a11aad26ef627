import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, View } from "../../../wire/minpentai";
import { Board } from "../board/Board";
import type { Plan } from "../board/Plan";
import type { Draft } from "../placing/draft";
import { RefusalBubble } from "../placing/RefusalBubble";
import type { Run } from "../run/useRun";

interface Props {
  view: View;
  run: Run;
  draft: Draft | null;
  /** Shows the draft but takes no change to it, as after it has been sent. */
  locked?: boolean;
  highlights?: readonly Point[];
  children?: ComponentChildren;
}

/** The board of a match, wherever it is played: the run while that plays, and then the draft. */
export function SeatBoard({ view, run, draft, locked, highlights, children }: Props): JSX.Element {
  const placing = run.playing || locked ? null : draft;
  const preview = draft?.preview.value;
  const trial = placing?.trial.value;
  const paths = (trial?.preview ?? preview)?.paths;
  const refusedAt = placing?.changes.refusal.value?.at;
  const plan = useMemo((): Plan => {
    if (run.playing) return {};
    const open = placing ? (preview ?? view).placeable : undefined;
    return { open, drafted: preview?.pieces, ghost: trial?.piece, paths, fallen: run.fallen, highlights, refusedAt };
  }, [run.playing, run.fallen, view, placing, preview, trial, highlights, refusedAt]);
  return (
    <Board
      {...run.shown}
      plan={plan}
      seat={view.seat}
      intents={placing}
      zoomTo={placing?.zoomed.value ? view.placeable : []}
    >
      <RefusalBubble changes={placing?.changes} />
      {children}
    </Board>
  );
}
