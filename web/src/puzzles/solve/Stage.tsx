import type { JSX } from "preact";
import { MoveField } from "../../play/MoveField";
import { MoveList } from "../../play/MoveList";
import { PlayFrame } from "../../play/PlayFrame";
import { Status } from "../../play/Status";
import { useFlip } from "../../play/useFlip";
import { surfaceNamed } from "../../surfaces/surfaces";
import { gameOf } from "../bundle";
import type { Filter } from "../selection";
import { Controls } from "./Controls";
import { coaching } from "./coaching";
import { Shelf } from "./Shelf";
import { type Attempt, isOver, type Solver } from "./solver";
import "./puzzle.css";

export interface StageProps {
  solver: Solver;
  attempt: Attempt;
  filter: Filter;
}

export function Stage(props: StageProps): JSX.Element {
  const { solver, attempt, filter } = props;
  const { puzzle, layout, seat, phase } = attempt;
  const game = gameOf(puzzle);
  const earlier = solver.review.shown.value?.snapshot;
  const snapshot = earlier ?? attempt.snapshot;
  const open = phase === "solving" && !earlier;
  const plies = snapshot.record.actions.length;
  const { flipped, onFlip } = useFlip(game, seat);
  const onMove = (action: string) => void solver.play(action);
  return (
    <div class={`puzzle is-${earlier ? "earlier" : phase}`}>
      <PlayFrame
        game={game}
        surface={surfaceNamed(layout.surface)}
        position={snapshot.tableau?.position}
        shown={isOver(attempt) ? { layout, snapshot, flipped } : null}
        side={
          <>
            <Shelf puzzle={puzzle} filter={filter} />
            <MoveList
              game={game}
              moves={game.movesOf(attempt.snapshot)}
              ply={plies}
              onGoTo={(ply) => solver.goTo(ply)}
              onFlip={onFlip}
            />
            <div class="record-tools">
              <MoveField key={puzzle.id} game={game} open={open} plies={plies} onMove={onMove} />
            </div>
          </>
        }
      >
        <Status game={game} turn={{ seats: [seat], result: null }} {...coaching(attempt, earlier)} />
        <game.Board
          layout={layout}
          snapshot={snapshot}
          open={open}
          flipped={flipped}
          hint={open && attempt.hint === 2 ? puzzle.solution[attempt.ply] : null}
          sent={attempt.sent}
          onMove={onMove}
        >
          <Controls {...props} />
        </game.Board>
      </PlayFrame>
    </div>
  );
}
