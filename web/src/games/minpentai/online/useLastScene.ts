import { request } from "../../../online/http";
import { recordRoute } from "../../../online/room/links";
import { useAnswer } from "../../../ui/useAnswer";
import type { Snapshot } from "../../../wire/api";
import type { GameRecord } from "../../../wire/game";
import type { Scene } from "../board/scene";
import { engine } from "../engine";
import { reelOf } from "../watch/reel";

/**
 * The whole board at the end of a match, from its unsealed record. The view stays foggy after an ending that the
 * rules know nothing of, such as a resignation at the table.
 */
export function useLastScene({ id, round, result }: Snapshot): Scene | null {
  const over = result !== null;
  return useAnswer(
    async (signal) => {
      if (!over) return null;
      const record = await request<GameRecord>(recordRoute(id, round), signal);
      return reelOf(await engine.film({ record, seat: null }, signal)).scenes.at(-1) ?? null;
    },
    [id, round, over],
  ).value;
}
