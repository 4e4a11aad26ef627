import type { GridGame } from "../../play/grid-game";
import type { RoomViews } from "../online-game";
import { Match } from "./Match";
import { Replay } from "./Replay";

export function viewsOf(game: GridGame): RoomViews {
  return {
    Match: (props) => <Match game={game} {...props} />,
    Replay: (props) => <Replay game={game} {...props} />,
  };
}
