import { StoneIcon } from "../../board/flat/StoneArt";
import { translator } from "../../i18n/translate";
import { type GridGame, ownerOf } from "../grid-game";
import { lazyBoard } from "../lazy-board";
import messages from "./messages.json";
import type { StoneGame } from "./stone-game";

/** Fits a game of stones into the page that every game on a grid shares. */
export function withStones(game: StoneGame): GridGame {
  return {
    ...game,
    hasMen: false,
    drawsView: true,
    say: translator(messages),
    movesOf: ({ record }) =>
      record.actions.map((text, ply) => ({ seat: ownerOf(ply % 2), number: String(ply + 1), text })),
    SeatIcon: ({ seat }) => <StoneIcon owner={seat} />,
    Board: lazyBoard(
      import("./StoneBoard").then(({ StoneBoard }) => (props) => <StoneBoard game={game} {...props} />),
    ),
  };
}
