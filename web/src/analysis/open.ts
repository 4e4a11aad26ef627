// Finds the game that a link names, and all that it takes to draw it.
import { GRIDS } from "../games/grids";
import { fetched } from "../offline/version";
import { isPassing, request } from "../online/http";
import { recordRoute } from "../online/room/links";
import type { GridGame } from "../play/grid-game";
import { rules } from "../rules/client";
import { Refused, refusedWith } from "../rules/refusal";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import type { GameRecord } from "../wire/game";
import type { Source } from "./source";

export interface Opened {
  kind: GridGame;
  game: Snapshot;
  layout: Layout;
}

async function fetchRound(room: string, round: string, signal: AbortSignal): Promise<GameRecord> {
  try {
    return await request<GameRecord>(recordRoute(room, round), signal);
  } catch (error) {
    // The page offers to try again after anything but a refusal.
    throw error instanceof Refused && !isPassing(error.refusal)
      ? refusedWith("no_game")
      : new Error("no answer", { cause: error });
  }
}

export async function open(name: string, source: Source, signal: AbortSignal): Promise<Opened> {
  const record = await ("record" in source
    ? rules.ask<GameRecord>("unlink", source.record, signal)
    : fetchRound(source.room, source.round, signal));
  const load = new Map(Object.entries(GRIDS)).get(name);
  if (!load || record.game !== name) throw refusedWith("other_game");
  const [{ grid }, game, layout] = await Promise.all([
    fetched(load()),
    rules.replay(record, signal),
    rules.layout(record, signal),
  ]);
  if ("room" in source && !game.turn.result) throw refusedWith("still_playing");
  return { kind: grid, game, layout };
}
