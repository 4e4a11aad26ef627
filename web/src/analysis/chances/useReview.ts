import { useState } from "preact/hooks";
import type { WorkerRules } from "../../rules/client";
import { useAnswer } from "../../ui/useAnswer";
import type { GameRecord } from "../../wire/game";
import type { Report } from "../../wire/review";

export interface Reviewing {
  /** As far as it has come. */
  report: Report | null;
  failure: { error: unknown } | null;
  retry: () => void;
}

/** Has a worker review a record, which must be the same object from render to render. With none, it rests. */
export function useReview(worker: WorkerRules, record: GameRecord | null): Reviewing {
  const [latest, setLatest] = useState<{ of: GameRecord; report: Report } | null>(null);
  const { failure, retry } = useAnswer(
    async (signal) => {
      for (let progress = 0; record && progress < 100; ) {
        const report = await worker.ask<Report>("review.advance", record, signal);
        setLatest({ of: record, report });
        progress = report.progress;
      }
    },
    [record],
  );
  return { report: latest?.of === record ? latest.report : null, failure, retry };
}
