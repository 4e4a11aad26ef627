import { StoneIcon } from "../../board/flat/StoneArt";
import { translator } from "../../i18n/translate";
import type { GridGame } from "../../play/grid-game";
import { lazyBoard } from "../../play/lazy-board";
import { go } from "./go";
import messages from "./messages.json";
import { movesOf } from "./moves";

const text = translator(messages);

export const grid: GridGame = {
  ...go,
  hasMen: false,
  hasLessons: true,
  resigns: true,
  interlude: ({ goban }) => (goban?.phase === "marking" ? text("marking") : null),
  say: (phrase, values) => text(phrase === "demonstratePlane" ? "demonstrate" : phrase, values),
  movesOf,
  SeatIcon: ({ seat }) => <StoneIcon owner={seat} />,
  Board: lazyBoard(
    import("./board/GoBoard").then(
      ({ GoBoard }) =>
        (props) =>
          props.snapshot.goban && <GoBoard goban={props.snapshot.goban} {...props} />,
    ),
  ),
};
