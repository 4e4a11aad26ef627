import { pause } from "../../play/task";
import { rules } from "../../rules/client";
import { useAnswer } from "../../ui/useAnswer";
import type { Snapshot } from "../../wire/bridge";
import type { Estimate } from "../../wire/review";

/** No search begins for a position that is only stepped through. */
const SETTLE_MS = 250;

export interface Opinion {
  estimate: Estimate | null;
  /** The game as it would be after the estimate's line, which has the notation of its moves. */
  end: Snapshot | null;
  searching: boolean;
  failure: { error: unknown } | null;
  retry: () => void;
}

/** What the engine makes of a position: what the review knows of it, until a deep search has been made. */
export function useOpinion(snapshot: Snapshot, known: Estimate | undefined): Opinion {
  const { record } = snapshot;
  const wanted = !known?.deep;
  const { value, failure, retry } = useAnswer(
    async (signal) => {
      if (!wanted) return null;
      await pause(SETTLE_MS, signal);
      return rules.ask<Estimate>("review.position", record, signal);
    },
    [snapshot, wanted],
  );
  const estimate = value ?? known ?? null;
  const line = estimate?.line ?? [];
  const end = useAnswer(
    async (signal) => (line[0] ? rules.replay({ ...record, actions: [...record.actions, ...line] }, signal) : null),
    [snapshot, line.join()],
  );
  return { estimate, end: end.value, searching: wanted && !value && !failure, failure, retry };
}
