import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { useBusy } from "../../../online/useBusy";
import { href, navigate } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import { GATHERING_MS, type SeasonProps } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

/** The way from a season that has ended to the run's next one. */
export function Onward({ room, sitting: { season, match } }: SeasonProps): JSX.Element {
  const [busy, run] = useBusy();
  const playedHere = match.phase === "finished" && match.seat !== null;
  // Only the server knows who has a balance from an earlier season.
  const offered = season.fast && !season.next && (playedHere || season.previous !== null);
  async function open(signal: AbortSignal): Promise<void> {
    const alone = playedHere && season.names.length === 1;
    await room.send({ type: "continue", waitMs: alone ? undefined : GATHERING_MS });
    signal.throwIfAborted();
    const next = room.seen.value?.match.season?.next;
    if (next) navigate(href(`season/${next}`));
  }
  return (
    <>
      <div class="season-buttons">
        {season.next && (
          <a class="button primary" href={href(`season/${season.next}`)}>
            {text("toNext")}
          </a>
        )}
        {offered && (
          <IconButton labelled primary icon="play" label={text("playNext")} disabled={busy} onClick={() => run(open)} />
        )}
        <a class="button" href={href("season")}>
          {text("toSeasons")}
        </a>
      </div>
      {offered && !playedHere && <p class="season-note">{text("whoMayContinue")}</p>}
    </>
  );
}
