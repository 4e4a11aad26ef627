import type { JSX } from "preact";
import { Waiting } from "../ui/Waiting";

/** Stands in for the boards. With `onRetry`, they have failed to load. */
export function Loading({ onRetry }: { onRetry: (() => void) | null }): JSX.Element {
  return <Waiting class="boards play-loading" failure={onRetry && { error: null }} onRetry={onRetry ?? undefined} />;
}
