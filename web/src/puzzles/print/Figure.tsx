// A position for a printer with one ink: the board alone, in one column, with its seams and coordinates.
import type { JSX } from "preact";
import { HOME, unroll } from "../../board/flat/cover";
import { Drawing } from "../../board/flat/Drawing";
import { frameOf, type Plan } from "../../board/flat/frame";
import { MEN } from "../../board/flat/men/painter";
import { centreOf, gridOf } from "../../board/flat/outlines";
import { PieceIcon } from "../../board/flat/PieceIcon";
import type { LayerProps, Painter } from "../../board/flat/painter";
import { STONES } from "../../board/flat/Stones";
import { chess } from "../../games/chess/chess";
import { gomoku } from "../../games/gomoku/gomoku";
import { shogi } from "../../games/shogi/shogi";
import { sceneOfTableau } from "../../play/men/scene";
import type { Held } from "../../wire/diagram";
import { puzzleText as text } from "../wording";
import type { Exercise } from "./exercise";

/** No ghosts are drawn: their room is a margin for the arrowheads. */
const PLAN: Plan = { charts: 1, ghosts: { x: 0.3, y: 0.3 }, labels: 0.65, fontSize: 0.44, spare: { x: 0.05, y: 0.05 } };

const INKED_STONES: Painter = { ...STONES, Pieces: Discs };
const INKED_MEN: Painter = { ...MEN, Marks: undefined, chevrons: { ...MEN.chevrons, size: 0.19 } };

export function Figure({ exercise, label }: { exercise: Exercise; label: string }): JSX.Element {
  const { puzzle, layout, start } = exercise;
  const { tableau } = start;
  const men = puzzle.record.game === shogi.name ? shogi : chess;
  const scene = tableau ? sceneOfTableau(men, { ...tableau, last: null }) : gomoku.sceneOf(start.view, layout);
  const frame = frameOf(layout, PLAN);
  return (
    <>
      {tableau && men.handRoles && <Hand seat={1} held={tableau.hands[1] ?? []} />}
      <svg class="sheet-figure" viewBox={frame.viewBox} role="img" aria-label={label}>
        <Drawing
          layout={layout}
          painter={tableau ? INKED_MEN : INKED_STONES}
          frame={frame}
          spots={unroll(layout, HOME, 0)}
          scene={scene}
        />
        {tableau && <rect class="rim" width={layout.width} height={layout.height} />}
      </svg>
      {tableau && men.handRoles && <Hand seat={0} held={tableau.hands[0] ?? []} />}
    </>
  );
}

function Discs({ layout, spots, scene }: LayerProps): JSX.Element {
  return (
    <>
      <path class="grid" d={gridOf(layout, spots)} />
      {spots.map((spot) => {
        const piece = scene.pieces.get(spot.cell);
        return (
          piece && (
            <circle key={`${spot.x},${spot.y}`} class={`disc of-${piece.owner}`} transform={centreOf(spot)} r="0.38" />
          )
        );
      })}
    </>
  );
}

function Hand({ seat, held }: { seat: 0 | 1; held: Held[] }): JSX.Element {
  return (
    <p class="sheet-hand">
      {text(held.length > 0 ? "inHand" : "emptyHand", { side: shogi.seatName(seat) })}
      {held.map(({ role, count }) => (
        <span key={role} role="img" aria-label={`${shogi.figureName({ role })} ${count}`}>
          <PieceIcon piece={shogi.pieceOf(seat, { role })} />
          {count > 1 && count}
        </span>
      ))}
    </p>
  );
}
