import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import type { IconName } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import type { Snapshot } from "../../wire/api";
import { report } from "../connection";
import messages from "./messages.json";
import { OFFERS } from "./news";
import type { Room } from "./room";

const text = translator(messages);

interface Props {
  room: Room;
  match: Snapshot;
  /** The game never allows one. */
  noUndo?: boolean;
}

/** What a player can do beside moving. The server has the last word on each. */
export function MatchActions({ room, match, noUndo }: Props): JSX.Element {
  const [resigning, setResigning] = useState(false);
  const { seat, offer, result, players } = match;
  const together = players.every((player) => player.connected && !player.level);

  // The key keeps the focus from passing to another button that comes to stand in the same place.
  const command = (type: string, icon: IconName, label: string, allowed = true, primary = false) => (
    <IconButton
      key={type}
      labelled
      primary={primary}
      icon={icon}
      label={label}
      disabled={!allowed || room.sending.value !== null}
      onClick={() => {
        setResigning(false);
        room.send({ type }).catch(report);
      }}
    />
  );
  if (match.class && (seat === null || result)) {
    return (
      <a class="button primary" href={href(`class/${match.class}`)}>
        {text("toClass")}
      </a>
    );
  }
  const toLobby = (
    <a class="button" href={href("lobby")}>
      {text("lobby")}
    </a>
  );

  if (seat === null || match.phase === "closed") return toLobby;
  if (offer && offer.by === seat) return command(`decline_${offer.type}`, "close", text("withdraw"));
  const asked = OFFERS.find((type) => type === offer?.type);
  if (asked) {
    return (
      <>
        {command(`decline_${asked}`, "close", text("decline"))}
        {command(`accept_${asked}`, "check", text(`${asked}Accept`), true, true)}
      </>
    );
  }
  if (result) {
    return (
      <>
        {toLobby}
        {command("offer_rematch", "restart", text("rematch"), together, true)}
      </>
    );
  }
  if (resigning) {
    return (
      <>
        {command("resign", "flag", text("reallyResign"))}
        <IconButton labelled primary icon="play" label={text("playOn")} onClick={() => setResigning(false)} />
      </>
    );
  }
  return (
    <>
      {!noUndo && command("offer_undo", "undo", text("undo"), together && players[seat]?.canUndo)}
      {command("offer_draw", "equal", text("draw"), together)}
      <IconButton labelled icon="flag" label={text("resign")} onClick={() => setResigning(true)} />
    </>
  );
}
