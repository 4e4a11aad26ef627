// A position for a printer with one ink: the board alone, in one column, with its seams and coordinates.
import type { JSX } from "preact";
import { HOME, unroll } from "../../board/flat/cover";
import { Drawing } from "../../board/flat/Drawing";
import { frameOf, type Plan } from "../../board/flat/frame";
import { MEN } from "../../board/flat/men/painter";
import { centreOf, gridOf, seamOf } from "../../board/flat/outlines";
import { PieceIcon } from "../../board/flat/PieceIcon";
import type { LayerProps, Painter } from "../../board/flat/painter";
import { STONES } from "../../board/flat/Stones";
import { offsetOf } from "../../board/scene";
import { chess } from "../../games/chess/chess";
import { gomoku } from "../../games/gomoku/gomoku";
import { shogi } from "../../games/shogi/shogi";
import { sceneOfTableau } from "../../play/men/scene";
import type { Arrow, Held } from "../../wire/diagram";
import { puzzleText as text } from "../wording";
import type { Exercise } from "./exercise";

/** No ghosts are drawn: their room is a margin for the arrowheads. */
const PLAN: Plan = {
  charts: 1,
  ghosts: { x: 0.55, y: 0.55 },
  labels: 0.6,
  fontSize: 0.44,
  spare: { x: 0.05, y: 0.05 },
};

/** How far outside the board a seam is drawn, clear of the men. */
const SEAM_GAP = 0.26;
const CHEVRONS = { ...MEN.chevrons, size: 0.2 };

const INKED_STONES: Painter = { ...STONES, Pieces: Discs };
const INKED_MEN: Painter = { ...MEN, Marks: undefined };

export function Figure({ exercise, label }: { exercise: Exercise; label: string }): JSX.Element {
  const { puzzle, layout, start } = exercise;
  const { tableau } = start;
  const men = puzzle.record.game === shogi.name ? shogi : chess;
  const scene = tableau ? sceneOfTableau(men, { ...tableau, last: null }) : gomoku.sceneOf(start.view, layout);
  const spots = unroll(layout, HOME, 0);
  const frame = frameOf(layout, PLAN);
  return (
    <>
      {tableau && men.handRoles && <Hand seat={1} held={tableau.hands[1] ?? []} />}
      <svg class="sheet-figure" viewBox={frame.viewBox} role="img" aria-label={label}>
        <Drawing
          layout={{ ...layout, seams: [] }}
          painter={tableau ? INKED_MEN : INKED_STONES}
          frame={frame}
          spots={spots}
          scene={scene}
        />
        {tableau && <rect class="rim" width={layout.width} height={layout.height} />}
        <Seams layout={layout} spots={spots} scene={scene} />
      </svg>
      {tableau && men.handRoles && <Hand seat={0} held={tableau.hands[0] ?? []} />}
    </>
  );
}

function Seams({ layout, spots }: LayerProps): JSX.Element {
  const arrows = layout.seams.flatMap(({ arrows }, index) =>
    arrows.map((arrow, end) => {
      const alone = { ...layout, seams: layout.seams.map(() => ({ arrows: [arrow, arrow] as [Arrow, Arrow] })) };
      const { line, heads } = seamOf(alone, index, spots, CHEVRONS);
      const [x, y] = offsetOf(arrow.side);
      return <path key={`${index} ${end}`} d={line + heads} transform={`translate(${SEAM_GAP * x} ${SEAM_GAP * y})`} />;
    }),
  );
  return <g class="seams">{arrows}</g>;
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
