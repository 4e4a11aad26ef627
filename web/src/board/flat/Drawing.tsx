// The picture of the flat view, with no input. FlatBoard makes it playable, and Diagram shows it as it is.
import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Layout } from "../../wire/diagram";
import type { Cell, Scene } from "../scene";
import type { Offset, Spot } from "./cover";
import type { Frame } from "./frame";
import { Jade } from "./Jade";
import { areaOf, gridOf, pathOf, seamOf } from "./outlines";
import "./flat.css";

interface Props {
  layout: Layout;
  frame: Frame;
  spots: readonly Spot[];
  scene: Scene;
  /** The part of a cell by which a drag has moved the board beyond its spots. */
  shift?: Offset;
  /** Drawn over the stones, and moved with them. */
  children?: ComponentChildren;
}

export function centreOf({ x, y }: Spot): string {
  return `translate(${x + 0.5} ${y + 0.5})`;
}

export function Drawing({ layout, frame, spots, scene, shift, children }: Props): JSX.Element {
  const id = useId();
  const ground = useMemo(
    () => ({
      area: areaOf(spots),
      grid: gridOf(layout, spots),
      seams: layout.seams.map((_, index) => seamOf(layout, index, spots)),
    }),
    [layout, spots],
  );
  const moved = shift && `translate(${shift.x} ${shift.y})`;
  const { box } = frame;
  const outside = `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`;
  const inside = `M0 0h${layout.width}v${layout.height}H0z`;

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g aria-hidden="true" class="flat-drawing">
      <clipPath id={`${id}-box`}>
        <rect {...box} rx="0.3" />
      </clipPath>
      <clipPath id={`${id}-area`}>
        <path d={ground.area} />
      </clipPath>
      <g clip-path={`url(#${id}-box)`}>
        <g clip-path={`url(#${id}-area)`}>
          <Jade box={box} />
          <g transform={moved}>
            <path class="grid" d={ground.grid} />
            <Stones spots={spots} scene={scene} />
          </g>
          <path class="veil" d={outside + inside} />
        </g>
        <g transform={moved}>
          {ground.seams.map(({ line, heads }, index) => (
            <g key={index} class={`seam seam-${index % 4}`}>
              <path class="halo" d={line + heads} />
              <path d={line + heads} />
            </g>
          ))}
          {scene.paths.map((steps) => {
            const d = pathOf(steps, spots);
            return (
              <g key={d} class="path">
                <path class="halo" d={d} />
                <path d={d} />
              </g>
            );
          })}
          {children}
        </g>
      </g>
      {layout.cones.map(({ x, y }) => (
        <circle key={`${x},${y}`} class="cone" cx={x} cy={y} r="0.17" />
      ))}
      <Labels layout={layout} frame={frame} spots={spots} />
    </g>
  );
}

function Stones({ spots, scene }: Pick<Props, "spots" | "scene">): JSX.Element {
  const marked = (cells: readonly Cell[]) => spots.filter((spot) => cells.includes(spot.cell));
  return (
    <>
      {spots.map((spot) => {
        const piece = scene.pieces.get(spot.cell);
        return (
          piece && (
            <g key={`${spot.x},${spot.y}`} transform={centreOf(spot)}>
              <use href={`#stone-${piece.owner}`} />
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
      {marked(scene.marks.hint).map((spot) => (
        <path key={`hint ${spot.x},${spot.y}`} class="hint" transform={centreOf(spot)} d="M0-.4.4 0 0 .4-.4 0z" />
      ))}
    </>
  );
}

/** Names the window's own columns and rows. Slid across a mirror, its two sides show different rows. */
function Labels({ layout, frame, spots }: Pick<Props, "layout" | "frame" | "spots">): JSX.Element {
  const own = spots.filter((spot) => !spot.ghost);
  const rowOf = (spot: Spot) => layout.rows[Math.floor(spot.cell / layout.width)];
  const left = own.filter((spot) => spot.x === 0);
  const right = own.filter((spot) => spot.x === layout.width - 1);
  const sidesDiffer = right.some((spot, i) => rowOf(spot) !== rowOf(left[i] ?? spot));
  const rowLabels = (column: Spot[], x: number) =>
    column.map((spot) => (
      <text key={spot.y} x={x} y={spot.y + 0.5}>
        {rowOf(spot)}
      </text>
    ));
  return (
    <g class="labels">
      {own
        .filter((spot) => spot.y === 0)
        .map((spot) => (
          <text key={spot.x} x={spot.x + 0.5} y={frame.box.y - 0.38}>
            {layout.columns[spot.cell % layout.width]}
          </text>
        ))}
      <g>{rowLabels(left, frame.box.x - 0.38)}</g>
      <g>{sidesDiffer && rowLabels(right, frame.box.x + frame.box.width + 0.38)}</g>
    </g>
  );
}
