// A fast season that waits for friends, who meanwhile read how it is played.
import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { live } from "../../../online/connection";
import { Countdown } from "../../../online/room/Countdown";
import { useBusy } from "../../../online/useBusy";
import { href, navigate } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import { useAnswer } from "../../../ui/useAnswer";
import { MarkIcon } from "../art/Mark";
import { engine } from "../engine";
import { HowToPlay } from "../guide/HowToPlay";
import { RuleCard } from "../guide/RuleCard";
import { Warning } from "../guide/Warning";
import { msUntil, ownerOf, playerName, type SeasonProps, titleOf } from "../sitting";
import { Invite } from "./Invite";
import { Joining } from "./Joining";
import messages from "./messages.json";

const text = translator(messages);

export function Gathering({ room, sitting }: SeasonProps): JSX.Element {
  const { match, season, view, at } = sitting;
  // The rules are fetched now, while no clock runs.
  useAnswer((signal) => engine.field({ view }, signal), []);
  return (
    <div class="season-sheet">
      <h1>{titleOf(sitting)}</h1>
      <div class="season-pair">
        <div class="season-stack">
          <section class="season-box panel">
            <header class="season-row">
              <h2>{text(match.seat === null ? "invited" : "gathering")}</h2>
              <p class="season-note">
                {text("startsIn")} <Countdown ms={msUntil(sitting, 0)} at={at} running />
              </p>
            </header>
            {match.seat === null ? <Joining room={room} /> : <Invite id={room.id} withCode />}
            <ul class="season-list" aria-label={text("seated")} aria-live="polite">
              {season.names.map((_, seat) => (
                <li key={seat}>
                  <MarkIcon owner={ownerOf(sitting, seat)} player={seat} />
                  <span class="words">{playerName(sitting, seat)}</span>
                </li>
              ))}
            </ul>
            {match.host && <Hosting room={room} />}
            {live.link.value === "lost" && <p role="status">{text("reconnecting")}</p>}
          </section>
          <Warning />
        </div>
        <div class="season-stack">
          <HowToPlay />
          <RuleCard name={view.settings.card} />
        </div>
      </div>
    </div>
  );
}

function Hosting({ room }: Pick<SeasonProps, "room">): JSX.Element {
  const [busy, run] = useBusy();
  const start = () => run(() => room.send({ type: "start" }));
  const close = () =>
    run(async (signal) => {
      await room.send({ type: "close" });
      signal.throwIfAborted();
      navigate(href("season"));
    });
  return (
    <div class="season-buttons">
      <IconButton labelled primary icon="play" label={text("start")} disabled={busy} onClick={start} />
      <IconButton labelled icon="close" label={text("callOff")} disabled={busy} onClick={close} />
    </div>
  );
}
