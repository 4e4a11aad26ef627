import type { JSX } from "preact";
import { ExportButton } from "../../play/ExportButton";
import type { GridGame } from "../../play/grid-game";
import type { GameRecord } from "../../wire/game";
import { report } from "../connection";
import { request } from "../http";
import { DownloadLink, type Round, recordRoute } from "../room/links";

/** A finished game as the server has it, with its names and its ending. */
export function Download({ game, id, round }: Round & { game: GridGame }): JSX.Element {
  if (!game.format) return <DownloadLink id={id} round={round} />;
  const recordOf = (signal: AbortSignal) => request<GameRecord>(recordRoute(id, round), signal);
  return <ExportButton format={game.format} recordOf={recordOf} onError={report} />;
}
