import type { JSX } from "preact";
import type { Cell } from "../scene";
import type { Spot } from "./cover";
import { type Frame, spotsOn, within } from "./frame";
import type { LayerProps } from "./painter";

interface Props extends LayerProps {
  frame: Frame;
  /** What each cell's id begins with. */
  id: string;
  describe: (cell: Cell) => string;
  /** Called for a press on a man that may be dragged. */
  onGrab: (press: PointerEvent, spot: Spot) => void;
}

export function cellUnder({ target }: Event): Cell | null {
  const cell = target instanceof SVGElement ? target.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

/** Invisible squares that take the pointer. Those that are no ghosts are also the cells of the one grid. */
export function Targets({ layout, spots, scene, frame, id, describe, onGrab }: Props): JSX.Element {
  const squares = frame.charts.flatMap((chart) =>
    spotsOn(chart, spots)
      .filter((spot) => within(chart.box, spot))
      .map((spot) => {
        const movable = scene.movement?.movable.has(spot.cell);
        const attributes = {
          x: spot.x + chart.at.x,
          y: spot.y + chart.at.y,
          width: 1,
          height: 1,
          class: movable ? "target movable" : scene.targets.has(spot.cell) ? "target" : undefined,
          "data-cell": spot.cell,
          "data-point": layout.names[spot.cell],
          onPointerDown: movable ? (press: PointerEvent) => onGrab(press, spot) : undefined,
        };
        return { spot, attributes };
      }),
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus */}
      <g class="targets ghosts" aria-hidden="true">
        {squares.map(
          ({ spot, attributes }) => spot.ghost && <rect key={`${attributes.x},${attributes.y}`} {...attributes} />,
        )}
      </g>
      {layout.rows.map((_, y) => (
        <g key={y} class="targets" role="row">
          {squares
            .filter(({ spot }) => spot.y === y && !spot.ghost)
            .map(({ spot, attributes }) => (
              <rect
                key={spot.x}
                {...attributes}
                id={`${id}-${spot.cell}`}
                role="gridcell"
                aria-label={describe(spot.cell)}
                aria-selected={scene.movement?.selected === spot.cell || undefined}
              />
            ))}
        </g>
      ))}
    </>
  );
}
