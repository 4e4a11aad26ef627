import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { copyFrom } from "../../ui/copy";
import { IconButton } from "../../ui/IconButton";
import { type Round, replayPath } from "./links";
import messages from "./messages.json";

const text = translator(messages);

export function ShareLink({ url, label }: { url: string; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  return (
    <div class="share-link">
      <input ref={field} class="field" type="url" readOnly value={url} aria-label={label} />
      <IconButton
        labelled
        icon="link"
        label={text("copy")}
        onClick={() => copyFrom(field.current, () => text("copied"))}
      />
    </div>
  );
}

export function ReplayLink({ id, round, visibility }: Round & { visibility?: string }): JSX.Element {
  return (
    <div class="replay-link">
      <small>{text(visibility === "private" ? "playersOnly" : "replayLink")}</small>
      <ShareLink url={location.origin + replayPath(id, round)} label={text("replayLink")} />
    </div>
  );
}
