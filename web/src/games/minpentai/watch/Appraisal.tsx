import type { JSX } from "preact";
import { Faults } from "../../../analysis/chances/Faults";
import { Graph } from "../../../analysis/chances/Graph";
import { useReview } from "../../../analysis/chances/useReview";
import { chancesText } from "../../../analysis/chances/wording";
import { translator } from "../../../i18n/translate";
import { arcade } from "../../../rules/client";
import type { GameRecord } from "../../../wire/game";
import type { Fault } from "../../../wire/review";
import { PieceIcon } from "../board/art";
import { seatName } from "../names";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  /** Must be the same object from render to render. */
  record: GameRecord;
  seats: number;
  /** Whose chances are drawn. */
  seat: number;
  turn: number;
  /** The mistake whose better turn is on the board. */
  fault: Fault | null;
  onGoTo: (turn: number) => void;
  onChoose: (fault: Fault) => void;
}

/** A match's chances, turn by turn, and the turns that could have been better. */
export default function Appraisal({ record, seats, seat, turn, fault, onGoTo, onChoose }: Props): JSX.Element {
  const reviewing = useReview(arcade, record);
  const { report } = reviewing;
  const chances = chancesText(report?.estimates[turn]?.chances ?? [], seatName);
  return (
    <div class="mp-appraisal">
      <Graph
        reviewing={reviewing}
        seat={seat}
        at={turn}
        description={`${text("turn", { turn: turn + 1 })} · ${chances}`}
        high={<PieceIcon kind="tower" seat={seat} />}
        low={seats === 2 && <PieceIcon kind="tower" seat={1 - seat} />}
        onGoTo={onGoTo}
      />
      <small>
        <strong>{chances}</strong> {text("howEstimated")}
      </small>
      {!reviewing.failure && (
        <Faults
          report={report}
          current={fault}
          nameOf={(made) => text("turnBy", { seat: seatName(made.seat ?? 0), turn: made.turn + 1 })}
          onChoose={onChoose}
        />
      )}
    </div>
  );
}
