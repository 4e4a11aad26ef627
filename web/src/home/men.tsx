// A few men of each game. Their art is loaded after the first paint.
import type { JSX } from "preact";
import { PieceIcon } from "../board/flat/PieceIcon";
import { chessPiece } from "../games/chess/art";
import { shogiPiece } from "../games/shogi/art";

const PARADES = {
  chess: [chessPiece(1, { role: "knight" }), chessPiece(0, { role: "king" }), chessPiece(1, { role: "queen" })],
  shogi: [
    shogiPiece(0, { role: "rook" }, "kanji"),
    shogiPiece(1, { role: "king" }, "kanji"),
    shogiPiece(0, { role: "pawn", promoted: true }, "kanji"),
  ],
};

/** The king, alone or between two others. */
export function Men({ game, alone }: { game: keyof typeof PARADES; alone: boolean }): JSX.Element {
  const pieces = alone ? PARADES[game].slice(1, 2) : PARADES[game];
  return (
    <>
      {pieces.map((piece) => (
        <PieceIcon key={piece.art?.id} piece={piece} />
      ))}
    </>
  );
}
