import type { JSX } from "preact";
import { PieceIcon } from "../../board/flat/PieceIcon";
import { translator } from "../../i18n/translate";
import { Popup } from "../../ui/Popup";
import type { Move, Point } from "../../wire/diagram";
import type { MenGame, Seat } from "./men-game";
import messages from "./messages.json";
import { isDrop } from "./scene";
import { facingText } from "./wording";

const text = translator(messages);

/** The likeliest choice comes first, and has the focus. */
const BY_WORTH = ["queen", "rook", "bishop", "knight"];

interface Props {
  game: MenGame;
  seat: Seat;
  /** Moves to one square that differ in what the man becomes. */
  moves: readonly Move[];
  flipped: boolean;
  near: Point | null;
  /** With no action, the move is called off. */
  onChoose: (action?: string) => void;
}

/** Asks whether to promote and to what, or which way a dropped piece is to face. */
export function Chooser({ game, seat, moves, flipped, near, onChoose }: Props): JSX.Element {
  const question = moves.some(isDrop) ? "facing" : moves.some(({ becomes }) => becomes.promoted) ? "whether" : "role";
  const answers = moves
    .map(({ action, becomes }) => {
      const [label, rank] = {
        facing: [facingText(becomes, flipped), Number(Boolean(becomes.facing) !== flipped)] as const,
        whether: [text(becomes.promoted ? "promote" : "keep"), becomes.promoted ? 0 : 1] as const,
        role: [game.figureName(becomes), BY_WORTH.indexOf(becomes.role)] as const,
      }[question];
      return { action, label, rank, piece: game.pieceOf(seat, becomes) };
    })
    .sort((a, b) => a.rank - b.rank);

  return (
    <Popup title={text(`${question}Question`)} near={near} onCancel={() => onChoose()}>
      <div class="chooser">
        {answers.map(({ action, label, piece }) => (
          <button key={action} type="button" onClick={() => onChoose(action)}>
            <PieceIcon piece={piece} flipped={flipped} />
            <span>{label}</span>
          </button>
        ))}
      </div>
    </Popup>
  );
}
