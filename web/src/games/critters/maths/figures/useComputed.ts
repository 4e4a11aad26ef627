import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../engine";
import { StandContext } from "../stand";

/**
 * The worker's answer to a request. The last answer stays until the next has come, and only then
 * is the latest request sent, so that a dragged slider neither blanks its figure nor leaves a backlog.
 */
export function useComputed<Result>(method: string, request: unknown = {}): Result | null {
  const { fail } = useContext(StandContext);
  const [got, setGot] = useState<{ asked: string; result: Result } | null>(null);
  const call = useRef<AbortController | null>(null);
  const asked = JSON.stringify([method, request]);

  useEffect(() => {
    if (call.current || got?.asked === asked) return;
    call.current = new AbortController();
    const { signal } = call.current;
    ask<Result>(`figure.${method}`, request, signal).then(
      (result) => {
        call.current = null;
        setGot({ asked, result });
      },
      (error) => signal.aborted || fail(error),
    );
  }, [asked, got]);
  useEffect(() => () => call.current?.abort(), []);

  return got?.result ?? null;
}
