import type { JSX } from "preact";
import { explain } from "../../rules/refusal";
import { IconButton } from "../../ui/IconButton";
import { lessonText } from "../wording";

interface Props {
  failure?: { error: unknown } | null;
  onRetry?: () => void;
}

export function Waiting({ failure, onRetry }: Props): JSX.Element {
  return (
    <div class="plain-page" role="status">
      <p>{failure ? explain(failure.error) : lessonText("loading")}</p>
      {failure && onRetry && <IconButton labelled icon="restart" label={lessonText("retry")} onClick={onRetry} />}
    </div>
  );
}
