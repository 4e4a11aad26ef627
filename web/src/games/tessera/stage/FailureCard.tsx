import type { JSX } from "preact";
import { explain } from "../../../rules/refusal";
import { IconButton } from "../../../ui/IconButton";
import { text } from "../wording";

export function FailureCard({ error, onRetry }: { error: unknown; onRetry: () => void }): JSX.Element {
  return (
    <section class="tessera-card panel">
      <p role="alert">{explain(error)}</p>
      <IconButton labelled primary icon="restart" label={text("retry")} onClick={onRetry} />
    </section>
  );
}
