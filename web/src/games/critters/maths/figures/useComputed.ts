import { useContext, useEffect } from "preact/hooks";
import { useLatest } from "../../../../ui/useLatest";
import { ask } from "../../engine";
import { StandContext } from "../stand";

/** The worker's latest answer for a figure, which a dragged slider therefore never blanks. */
export function useComputed<Result>(method: string, request: unknown = {}): Result | null {
  const { fail } = useContext(StandContext);
  const { value, failure } = useLatest("figure", (_, signal) => ask<Result>(`figure.${method}`, request, signal), [
    method,
    JSON.stringify(request),
  ]);
  useEffect(() => {
    if (failure) fail(failure.error);
  }, [failure]);
  return value;
}
