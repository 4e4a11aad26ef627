import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { notice } from "../../shell/notice";
import { path, query } from "../../shell/router";
import { useAnswer } from "../../ui/useAnswer";
import { type Imported, useImport } from "../../ui/useImport";
import { Waiting } from "../../ui/Waiting";
import type { GameRecord } from "../../wire/game";
import { explainOnline, live } from "../connection";
import { request } from "../http";
import type { OnlineGame, RoomViews } from "../online-game";
import { ownTable } from "../own-table";
import { Invitation } from "./Invitation";
import { recordRoute } from "./links";
import messages from "./messages.json";
import { NoTable } from "./NoTable";
import { Room } from "./room";
import "../online.css";
import "./room.css";

const text = translator(messages);

/** The games arrive while the table is being found, and so weigh nothing before the first paint. */
const loadGames = () => import("../../games/online");

interface Props {
  id: string;
  games: Imported<Awaited<ReturnType<typeof loadGames>>>;
}

export default function RoomPage(): JSX.Element {
  const id = path.value.split("/")[1] ?? "";
  const round = query.value.get("round");
  const games = useImport(loadGames);
  if (round) return <PastRound key={`${id}/${round}`} id={id} games={games} round={round} />;
  return <LiveRoom key={id} id={id} games={games} />;
}

function LiveRoom({ id, games }: Props): JSX.Element {
  const room = useMemo(() => new Room(id, live), [id]);
  useEffect(() => room.watch(), [room]);
  const seen = room.seen.value;
  const [seated, over] = [typeof seen?.match.seat === "number", seen?.match.phase === "closed" || !!seen?.match.result];
  useEffect(() => {
    if (seated && (!over || !ownTable.peek())) ownTable.value = id;
  }, [seated, over]);
  // A refusal is about the phase that it met.
  useEffect(() => {
    if (seen && notice.peek()?.error) notice.value = null;
  }, [seen?.match.phase]);

  if (room.refused.value) return <NoTable reason={explainOnline(room.refused.value)} />;
  if (!seen || (!games.module && !games.failed)) return <Connecting />;
  const { phase, result, round, players } = seen.match;
  const game = games.module?.onlineGameNamed(seen.match.game);
  if (!game) return <NoTable reason={text("unknownGame")} />;
  if (phase === "waiting") return <Invitation room={room} seen={seen} game={game} />;
  if (phase === "closed" && !result)
    return <NoTable reason={text(players.every(({ name }) => name) ? "cancelled" : "closed")} />;
  return <WithViews game={game} draw={({ Match }) => <Match key={round} room={room} seen={seen} />} />;
}

/** It needs no socket, and so takes no part in the match. */
function PastRound({ id, games, round }: Props & { round: string }): JSX.Element {
  const { value: record, failure } = useAnswer(
    (signal) => request<GameRecord>(recordRoute(id, round), signal),
    [id, round],
  );

  if (failure) return <NoTable reason={explainOnline(failure.error)} />;
  if (!record || (!games.module && !games.failed)) return <Connecting />;
  const game = games.module?.onlineGameNamed(record.game);
  if (!game) return <NoTable reason={text("unknownGame")} />;
  return <WithViews game={game} draw={({ Replay }) => <Replay id={id} round={round} record={record} />} />;
}

function WithViews({ game, draw }: { game: OnlineGame; draw: (views: RoomViews) => JSX.Element }): JSX.Element {
  const { module, failed } = useImport(game.loadRoom);
  if (failed) return <NoTable reason={text("unknownGame")} />;
  return module ? draw(module) : <Connecting />;
}

function Connecting(): JSX.Element {
  return <Waiting label={text(live.link.value === "lost" ? "reconnecting" : "connecting")} />;
}
