import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explainRefusal } from "../names";
import type { Changes } from "./changes";

const SHOWN_MS = 4000;

/** Says over the board why the latest change was refused. */
export function RefusalBubble({ changes }: { changes: Changes | undefined }): JSX.Element {
  const refusal = changes?.refusal.value;
  useEffect(() => {
    if (!changes || !refusal) return;
    const timer = setTimeout(() => {
      changes.refusal.value = null;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div class="mp-bubble" role="alert">
      {refusal && <p>{explainRefusal(refusal.error)}</p>}
    </div>
  );
}
