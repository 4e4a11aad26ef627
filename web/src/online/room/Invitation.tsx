// A table that waits: its host sees how to share it, and anyone else how to join.
import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href, navigate } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import { ShareLink } from "../../ui/ShareLink";
import { live, signIn } from "../connection";
import { NameField } from "../NameField";
import type { MatchProps, OnlineGame } from "../online-game";
import { useBusy } from "../useBusy";
import { isolated } from "../wording";
import { Countdown } from "./Countdown";
import { isLocalOnly } from "./links";
import messages from "./messages.json";
import { QrCode } from "./QrCode";

const text = translator(messages);

export function Invitation({ room, seen, game }: MatchProps & { game: OnlineGame }): JSX.Element {
  const { match } = seen;
  const host = isolated(match.players.find(({ name }) => name)?.name ?? "");
  const seated = match.seat !== null;
  return (
    <div class="card panel invitation">
      {!seated && (
        <div class="invitation-picture">
          <game.Picture options={match.options} large />
        </div>
      )}
      <header>
        <h1>{seated ? text("waiting") : text("invites", { name: host })}</h1>
        <p>{[game.title(), ...game.describe(match)].join(" · ")}</p>
      </header>
      {seated ? <Sharing room={room} seen={seen} /> : <Joining room={room} />}
      {!seated && (
        <p class="aside">
          <game.Introduction options={match.options} />
        </p>
      )}
      {live.link.value === "lost" && <p role="status">{text("reconnecting")}</p>}
    </div>
  );
}

function Sharing({ room, seen: { match, at } }: MatchProps): JSX.Element {
  const [closing, run] = useBusy();
  const url = location.origin + href(`room/${room.id}`);

  async function close(signal: AbortSignal): Promise<void> {
    await room.send({ type: "close" });
    signal.throwIfAborted();
    navigate(href("lobby"));
  }

  return (
    <>
      <QrCode url={url} label={text("qrCode")} />
      <ShareLink url={url} label={text("invitationLink")} />
      <p class="aside">
        {text(match.visibility === "private" ? "privateTable" : "publicTable")} {isLocalOnly() && text("localOnly")}
      </p>
      <footer>
        <p class="aside">
          {match.deadline && (
            <>
              {text("closesIn")} <Countdown ms={match.deadline.inMs} at={at} running />
            </>
          )}
        </p>
        <IconButton
          labelled
          icon="close"
          label={text(closing ? "closing" : "close")}
          disabled={closing}
          onClick={() => run(close)}
        />
      </footer>
    </>
  );
}

function Joining({ room }: Pick<MatchProps, "room">): JSX.Element {
  const [busy, run] = useBusy();
  const elsewhere = live.guest.value?.match;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run(async (signal) => {
          await signIn(signal);
          await room.send({ type: "join" });
        });
      }}
    >
      <NameField />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {text("join")}
      </button>
      {elsewhere && elsewhere !== room.id && <a href={href(`room/${elsewhere}`)}>{text("otherTable")}</a>}
    </form>
  );
}
