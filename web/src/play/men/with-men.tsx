import { PieceIcon } from "../../board/flat/PieceIcon";
import { translator } from "../../i18n/translate";
import type { GridGame } from "../grid-game";
import { lazyBoard } from "../lazy-board";
import type { MenGame } from "./men-game";
import messages from "./messages.json";
import { numbered } from "./numbering";
import "./with-men.css";

const text = translator(messages);

/** Fits a game of men into the page that every game on a grid shares. */
export function withMen(game: MenGame): GridGame {
  return {
    ...game,
    hasMen: true,
    men: game,
    hasLessons: true,
    say: (phrase, values) => text(phrase, { example: game.example, ...values }),
    movesOf: ({ tableau }) => (tableau ? numbered(game.written(tableau), tableau, game.numbersPairs) : []),
    SeatIcon: ({ seat }) => (
      <span class="seat-icon">
        <PieceIcon piece={game.pieceOf(seat, { role: "king" })} />
      </span>
    ),
    Board: lazyBoard(
      import("./MenBoard").then(({ MenBoard }) => ({ snapshot, children, ...board }) => (
        <>
          {snapshot.tableau && <MenBoard game={game} snapshot={snapshot} tableau={snapshot.tableau} {...board} />}
          <div class="play-actions">{children}</div>
        </>
      )),
    ),
  };
}
