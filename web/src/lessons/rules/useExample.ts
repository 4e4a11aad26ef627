import { useEffect } from "preact/hooks";
import { rules } from "../../rules/client";
import { reportRefusal } from "../../rules/report";
import { useAnswer } from "../../ui/useAnswer";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import type { GameRecord } from "../../wire/game";

/** The end of a record, as the real rules judge it. It is worked out again when `key` changes. */
export function useExample(recordOf: () => GameRecord, key: unknown): { layout: Layout; snapshot: Snapshot } | null {
  const { value, failure } = useAnswer(
    async (signal) => {
      const record = recordOf();
      const [layout, snapshot] = await Promise.all([rules.layout(record, signal), rules.replay(record, signal)]);
      return { layout, snapshot };
    },
    [key],
  );
  useEffect(() => {
    if (failure) reportRefusal(failure.error);
  }, [failure]);
  return value;
}
