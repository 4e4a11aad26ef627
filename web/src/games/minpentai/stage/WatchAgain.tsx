import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Icon } from "../../../ui/Icon";
import messages from "./messages.json";

const text = translator(messages);

export function WatchAgain({ url }: { url: string | null }): JSX.Element {
  return (
    <a class="button" href={url ?? undefined}>
      <Icon name="eye" />
      {text("watch")}
    </a>
  );
}
