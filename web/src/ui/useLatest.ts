import { useEffect, useRef, useState } from "preact/hooks";

export interface Latest<Value> {
  value: Value | null;
  failure: { error: unknown } | null;
}

/**
 * For a question whose `inputs` may change many times a second. One is under way at a time, so no backlog builds,
 * and the last answer stands meanwhile, unless `subject` has changed. Without a subject nothing is asked.
 */
export function useLatest<Subject, Value>(
  subject: Subject | null,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Latest<Value> {
  const [got, setGot] = useState<(Latest<Value> & { subject: Subject }) | null>(null);
  const line = useRef({
    busy: false,
    next: null as (() => Promise<unknown>) | null,
    life: new AbortController(),
  }).current;
  useEffect(() => () => line.life.abort(), []);

  useEffect(() => {
    const { signal } = line.life;
    line.next =
      subject === null
        ? null
        : () =>
            ask(subject, signal).then(
              (value) => setGot({ subject, value, failure: null }),
              (error) => signal.aborted || setGot({ subject, value: null, failure: { error } }),
            );
    if (!line.busy) void drain();
  }, [subject, ...inputs]);

  async function drain(): Promise<void> {
    line.busy = true;
    for (let next = line.next; next; next = line.next) {
      line.next = null;
      await next();
    }
    line.busy = false;
  }

  return got?.subject === subject ? got : { value: null, failure: null };
}
