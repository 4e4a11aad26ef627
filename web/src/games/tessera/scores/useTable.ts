import { useEffect, useState } from "preact/hooks";
import { pause } from "../../../play/task";
import type { ScoreQuery, ScoreTable } from "../../../wire/api";
import { fetchTable } from "./requests";

const REFRESH_MS = 10_000;

export interface Loaded {
  /** The latest to arrive, which stays while another loads. */
  table: ScoreTable | null;
  /** Whether that is the one asked for. */
  current: boolean;
  failure: { error: unknown } | null;
  reload: () => void;
}

/** A table, fetched again every so often while the tab is in sight. */
export function useTable(query: Partial<ScoreQuery>): Loaded {
  const asked = JSON.stringify(query);
  const [got, setGot] = useState<{ asked: string; table: ScoreTable } | null>(null);
  const [failure, setFailure] = useState<Loaded["failure"]>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function load(): Promise<void> {
      try {
        setGot({ asked, table: await fetchTable(query, signal) });
        setFailure(null);
      } catch (error) {
        if (!signal.aborted) setFailure({ error });
      }
    }
    async function follow(): Promise<void> {
      await load();
      for (;;) {
        await pause(REFRESH_MS, signal);
        if (!document.hidden) await load();
      }
    }
    setFailure(null);
    follow().catch(() => undefined); // it ends only by being aborted
    return () => controller.abort();
  }, [asked, attempt]);

  return {
    table: got?.table ?? null,
    current: got?.asked === asked,
    failure,
    reload: () => setAttempt((count) => count + 1),
  };
}
