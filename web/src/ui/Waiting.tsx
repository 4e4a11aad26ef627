import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { explain } from "../rules/refusal";
import { IconButton } from "./IconButton";
import messages from "./messages.json";
import "./waiting.css";

const text = translator(messages);

interface Props {
  /** What is being waited for, if not a board. */
  label?: string;
  failure?: { error: unknown } | null;
  onRetry?: () => void;
  /** Places it, if it stands in for only a part of the page. */
  class?: string;
}

export function Waiting({ label, failure, onRetry, class: place = "plain-page" }: Props): JSX.Element {
  return (
    <div class={`awaited ${place}${failure ? "" : " pending"}`} role="status">
      <p>{failure ? explain(failure.error) : (label ?? text("loading"))}</p>
      {failure && onRetry && <IconButton labelled icon="restart" label={text("retry")} onClick={onRetry} />}
    </div>
  );
}
