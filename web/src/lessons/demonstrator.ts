import { newRecord } from "../play/grid-game";
import type { Surface } from "../surfaces/surfaces";
import type { GameRecord } from "../wire/game";

/** `mates` holds, for each of a game's boards, the actions of a quick mate from the usual start. */
export function demonstrator(game: string, mates: Partial<Record<Surface, string>>): (surface: Surface) => GameRecord {
  return (surface) => newRecord(game, { surface }, mates[surface]?.split(" "));
}
