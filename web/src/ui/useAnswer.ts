import { useEffect, useState } from "preact/hooks";

export interface Answer<Value> {
  value: Value | null;
  failure: { error: unknown } | null;
  retry: () => void;
}

/** Asks again whenever `inputs` change. An answer is never given out for other inputs than its own. */
export function useAnswer<Value>(ask: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const asked = [...inputs, attempt];
  const [got, setGot] = useState<(Omit<Answer<Value>, "retry"> & { asked: unknown[] }) | null>(null);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    ask(signal).then(
      (value) => signal.aborted || setGot({ asked, value, failure: null }),
      (error) => signal.aborted || setGot({ asked, value: null, failure: { error } }),
    );
    return () => controller.abort();
  }, asked);
  const current = got?.asked.every((input, i) => input === asked[i]) ? got : null;
  return { value: current?.value ?? null, failure: current?.failure ?? null, retry: () => setAttempt(attempt + 1) };
}
