import { href } from "../../../shell/router";
import { useAnswer } from "../../../ui/useAnswer";
import type { GameRecord } from "../../../wire/game";
import { engine } from "../engine";

export const REPLAY_PATH = "minpentai/replay";

/** The URL that replays a record, once the worker has packed it. `more` may hold `rung` or `as`. */
export function useReplayLink(record: GameRecord, more: Record<string, number>): string | null {
  const match = useAnswer((signal) => engine.link(record, signal), [record]).value;
  return match && href(REPLAY_PATH, { match, ...more });
}
