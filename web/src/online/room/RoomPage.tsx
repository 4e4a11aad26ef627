import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { gridGameNamed } from "../../games/grid-games";
import { translator } from "../../i18n/translate";
import { path, query } from "../../shell/router";
import { explainOnline, live } from "../connection";
import { Invitation } from "./Invitation";
import { Match } from "./Match";
import messages from "./messages.json";
import { NoTable } from "./NoTable";
import { Replay } from "./Replay";
import { Room } from "./room";
import "../online.css";
import "./room.css";

const text = translator(messages);

export default function RoomPage(): JSX.Element {
  const id = path.value.split("/")[1] ?? "";
  const round = query.value.get("round");
  return round ? <Replay key={`${id}/${round}`} id={id} round={round} /> : <LiveRoom key={id} id={id} />;
}

function LiveRoom({ id }: { id: string }): JSX.Element {
  const room = useMemo(() => new Room(id, live), [id]);
  useEffect(() => room.watch(), [room]);
  const seen = room.seen.value;

  if (room.refused.value) return <NoTable reason={explainOnline(room.refused.value)} />;
  if (!seen) {
    return (
      <p class="plain-page" role="status">
        {text(live.link.value === "lost" ? "reconnecting" : "connecting")}
      </p>
    );
  }
  const game = gridGameNamed(seen.match.game);
  if (!game) return <NoTable reason={text("unknownGame")} />;
  if (seen.match.phase === "waiting") return <Invitation room={room} seen={seen} />;
  if (seen.match.phase === "closed" && !seen.match.result) return <NoTable reason={text("closed")} />;
  return <Match key={seen.match.round} room={room} seen={seen} game={game} />;
}
