import type { JSX } from "preact";
import type { GridGame } from "../../play/grid-game";
import { explain } from "../../rules/refusal";
import { IconButton } from "../../ui/IconButton";
import type { Snapshot } from "../../wire/bridge";
import type { Opinion } from "./useOpinion";
import { numberedText, standingText, text } from "./wording";

interface Props {
  kind: GridGame;
  snapshot: Snapshot;
  opinion: Opinion;
  /** Whether the best move is shown, here and on the board. */
  revealed: boolean;
  onReveal: (revealed: boolean) => void;
  onFollow: (line: readonly string[], steps: number) => void;
}

/** The engine's opinion of the position shown. Each move of its line leads there. */
export function BestLine({ kind, snapshot, opinion, revealed, onReveal, onFollow }: Props): JSX.Element {
  const { estimate, end, searching, failure, retry } = opinion;
  const ply = snapshot.record.actions.length;
  const moves = end && revealed ? kind.movesOf(end) : [];

  function heading(): string {
    if (failure) return explain(failure.error);
    if (snapshot.turn.result) return text("over");
    return standingText(kind, snapshot, estimate) || text(searching ? "searching" : "noOpinion");
  }

  return (
    <section class="best-line" aria-label={text("bestLine")} aria-busy={searching}>
      <strong>{heading()}</strong>
      {failure ? (
        <IconButton icon="restart" label={text("retry")} onClick={retry} />
      ) : (
        <IconButton icon="hint" label={text("reveal")} pressed={revealed} onClick={() => onReveal(!revealed)} />
      )}
      <p>
        {moves.slice(ply).map((move, step) => (
          <button key={step} type="button" onClick={() => onFollow(estimate?.line ?? [], step + 1)}>
            {step === 0 || (kind.hasMen && move.number.endsWith(".")) ? numberedText(moves, ply + step) : move.text}
          </button>
        ))}
      </p>
    </section>
  );
}
