import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { ShareLink } from "../../ui/ShareLink";
import { type Round, replayPath } from "./links";
import messages from "./messages.json";

const text = translator(messages);

export function ReplayLink({ id, round, visibility }: Round & { visibility?: string }): JSX.Element {
  return (
    <div class="replay-link">
      <small>{text(visibility === "private" ? "playersOnly" : "replayLink")}</small>
      <ShareLink url={location.origin + replayPath(id, round)} label={text("replayLink")} />
    </div>
  );
}
