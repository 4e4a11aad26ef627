import { useState } from "preact/hooks";

export interface Attempt {
  busy: boolean;
  /** Why the last one failed. */
  failure: { error: unknown } | null;
  run: (work: () => Promise<void>) => void;
}

/** Runs one piece of work at a time, and keeps its failure to be shown in place. */
export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, "run">>({ busy: false, failure: null });
  return {
    ...state,
    run(work) {
      if (state.busy) return;
      setState({ busy: true, failure: null });
      work().then(
        () => setState({ busy: false, failure: null }),
        (error) => setState({ busy: false, failure: { error } }),
      );
    },
  };
}
