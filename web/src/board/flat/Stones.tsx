// Stones on the points of a grid.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../scene";
import { customPlan } from "./custom-plan";
import { cellSize } from "./frame";
import { centreOf, gridOf } from "./outlines";
import type { AimProps, LayerProps, Painter, PointsProps } from "./painter";
import { Count, LitChain } from "./StudyMarks";

const LABELS = 0.72;

export const STONES: Painter = {
  plan(layout, pane) {
    // On a phone a second row of ghosts would cost the real points too much room.
    const roomy = !pane || layout.width < 11 || matchMedia("(min-width: 36rem) and (min-height: 36rem)").matches;
    const charts = layout.height / layout.chartHeight;
    const ghosts = roomy && charts === 1 ? 2 : 1;
    // On the smallest boards, labels in proportion to the points would be huge.
    const type = layout.width < 5 ? layout.width / 7 : 1;
    const column = {
      charts: 1,
      ghosts: { x: ghosts, y: ghosts },
      labels: type * LABELS,
      fontSize: type * 0.44,
      spare: { x: type * LABELS, y: 0.2 },
    };
    const row = { ...column, charts };
    // Charts are clearer apart, which is worth slightly smaller points.
    return pane && cellSize(layout, row, pane) > 0.85 * cellSize(layout, column, pane) ? row : column;
  },
  chevrons: {
    size: 0.24,
    // They stand where four cells meet, which no stone covers.
    stations: (cells) => [0.2, 0.5, 0.8].map((part) => Math.max(Math.round(part * cells.length), 1)),
  },
  Pieces: Stones,
  Aim,
};

/** A board of two charts has many short seams, with room for one small group of arrowheads each. */
export const CHARTED_STONES: Painter = {
  ...STONES,
  chevrons: { size: 0.16, stations: (cells) => [cells.length / 2] },
};

export const CUSTOM_STONES: Painter = {
  ...STONES,
  plan: customPlan,
  // The seam's tag stands between them, and points the same way.
  chevrons: { size: 0.2, stations: ({ length }) => (length < 7 ? [] : [1, length - 1]) },
};

function Stones({ layout, spots, scene }: LayerProps): JSX.Element {
  const grid = useMemo(() => gridOf(layout, spots), [layout, spots]);
  return (
    <>
      <path class="grid" d={grid} />
      {spots
        .filter((spot) => layout.stars?.includes(spot.cell))
        .map((spot) => (
          <circle key={`${spot.x},${spot.y}`} class="star" transform={centreOf(spot)} r="0.125" />
        ))}
      <StonesAndMarks spots={spots} scene={scene} />
    </>
  );
}

/** All that stands on the points, however they are joined. */
export function StonesAndMarks({ spots, scene }: PointsProps): JSX.Element {
  const marked = (cells: readonly Cell[]) => spots.filter((spot) => cells.includes(spot.cell));
  return (
    <>
      {spots.map((spot) => {
        const piece = scene.pieces.get(spot.cell);
        return (
          piece && (
            <g key={`${spot.x},${spot.y}`} transform={centreOf(spot)}>
              <use href={`#stone-${piece.owner}`} class={scene.study?.dead.has(spot.cell) ? "dead" : undefined} />
            </g>
          )
        );
      })}
      {marked(scene.marks.last).map((spot) => (
        <g key={`last ${spot.cell} ${spot.x},${spot.y}`} transform={centreOf(spot)}>
          <circle class="ripple" r="0.5" />
          <circle class="last" r="0.13" />
        </g>
      ))}
      {scene.study && <Count spots={spots} scene={scene} />}
      {marked(scene.marks.hint).map((spot) => (
        <path key={`hint ${spot.x},${spot.y}`} class="hint" transform={centreOf(spot)} d="M0-.4.4 0 0 .4-.4 0z" />
      ))}
    </>
  );
}

function Aim({ layout, spots, scene, hover }: AimProps): JSX.Element {
  const pending = spots.filter((spot) => !spot.ghost && scene.marks.pending.includes(spot.cell));
  return (
    <>
      {pending.map(({ x, y }) => (
        <path key={`${x},${y}`} class="crosshair" d={`M0 ${y + 0.5}h${layout.width}M${x + 0.5} 0v${layout.height}`} />
      ))}
      <AimedPoints spots={spots} scene={scene} hover={hover} />
    </>
  );
}

/** The hovered and the pending cell, and the lit chain, at every spot where they appear. */
export function AimedPoints({ spots, scene, hover }: PointsProps & Pick<AimProps, "hover">): JSX.Element {
  const hovered = hover.value;
  return (
    <>
      <LitChain spots={spots} scene={scene} hovered={hovered} />
      {spots.map((spot) => {
        const pending = scene.marks.pending.includes(spot.cell);
        if (!pending && spot.cell !== hovered) return null;
        return (
          <g key={`${spot.x},${spot.y}`} transform={centreOf(spot)} class={pending ? "aim pending" : "aim"}>
            {scene.preview && scene.targets.has(spot.cell) && <use href={`#stone-${scene.preview.owner}`} />}
            <circle r="0.5" />
          </g>
        );
      })}
    </>
  );
}
