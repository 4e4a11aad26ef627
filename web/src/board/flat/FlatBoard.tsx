import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps, Cell, PickedBy } from "../scene";
import { type Offset, type Spot, slide, slidingAxes, unroll } from "./cover";
import { centreOf, Drawing } from "./Drawing";
import { frameOf } from "./frame";
import { useSlideDrag } from "./useSlideDrag";

interface Props extends BoardProps {
  /** Where the window has slid to. */
  origin: Signal<Offset>;
  /** How many ghosts to show past each seam. */
  margin: number;
  label: string;
  /** The id of the text that explains the keys. */
  describedBy: string;
  /** What a screen reader says of a cell. */
  describe: (cell: Cell) => string;
}

const ARROWS: Record<string, Offset> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function cellUnder({ target }: Event): Cell | null {
  const cell = target instanceof SVGElement ? target.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

/** The playable flat view. To a screen reader it is a grid with one tab stop. */
export function FlatBoard(props: Props): JSX.Element {
  const { layout, scene, hover, onPick, origin, margin } = props;
  const id = useId();
  const frame = frameOf(layout, margin);
  // One more ghost than shows, to fill the gap that a drag opens.
  const spots = useMemo(() => unroll(layout, origin.value, margin + 1), [layout, origin.value, margin]);
  const drag = useSlideDrag(layout, origin);
  const pointer = useRef<PickedBy>("mouse");
  const [chosen, setCursor] = useState<Cell | null>(null);
  const middle = (layout.height >> 1) * layout.width + (layout.width >> 1);
  const cursor = chosen !== null && chosen < layout.names.length ? chosen : middle;

  function moveCursor(cell: Cell): void {
    setCursor(cell);
    hover.value = cell;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    const here = spots.find((spot) => spot.cell === cursor && !spot.ghost);
    if (arrow && event.shiftKey) {
      origin.value = slide(layout, origin.value, { x: -arrow.x, y: -arrow.y });
    } else if (arrow && here) {
      // The next spot may be a ghost, which takes the cursor through the seam.
      moveCursor(spots.find(({ x, y }) => x === here.x + arrow.x && y === here.y + arrow.y)?.cell ?? cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      moveCursor(cursor);
      onPick(cursor, "keyboard");
    } else {
      return;
    }
    event.preventDefault();
  }

  const axes = slidingAxes(layout);
  return (
    <svg
      class={`flat-board playable${axes.x ? " slides-x" : ""}${axes.y ? " slides-y" : ""}${drag.shift ? " dragging" : ""}`}
      viewBox={frame.viewBox}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the widget
      role="grid"
      // In SVG the attribute's name is case-sensitive.
      tabindex={0}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      aria-activedescendant={`${id}-${cursor}`}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && moveCursor(cursor)}
      onBlur={() => {
        if (hover.value === cursor) hover.value = null;
      }}
      onPointerDown={(event) => {
        pointer.current = event.pointerType === "touch" ? "touch" : "mouse";
        drag.start(event);
      }}
      onPointerMove={(event) => {
        drag.move(event);
        if (event.pointerType !== "touch") hover.value = cellUnder(event);
      }}
      onPointerUp={drag.end}
      onPointerCancel={drag.end}
      onPointerLeave={() => {
        hover.value = null;
      }}
      onClick={(event) => {
        const cell = cellUnder(event);
        if (cell === null) return;
        setCursor(cell);
        onPick(cell, pointer.current);
      }}
    >
      <Drawing layout={layout} frame={frame} spots={spots} scene={scene} shift={drag.shift}>
        <Aim layout={layout} spots={spots} scene={scene} hover={hover} />
      </Drawing>
      <Targets {...props} id={id} spots={spots} />
    </svg>
  );
}

type LayerProps = Pick<Props, "layout" | "scene"> & { spots: readonly Spot[] };

/** The hovered and the pending cell, at every spot where they appear. Only this layer follows the pointer. */
function Aim({ layout, spots, scene, hover }: LayerProps & Pick<Props, "hover">): JSX.Element {
  return (
    <>
      {spots.map((spot) => {
        const pending = scene.marks.pending.includes(spot.cell);
        if (!pending && spot.cell !== hover.value) return null;
        return (
          <g key={`${spot.x},${spot.y}`} transform={centreOf(spot)} class={pending ? "aim pending" : "aim"}>
            {pending && !spot.ghost && (
              <path d={`M${-spot.x - 0.5} 0h${layout.width}M0 ${-spot.y - 0.5}v${layout.height}`} />
            )}
            {scene.preview && scene.targets.has(spot.cell) && <use href={`#stone-${scene.preview.owner}`} />}
            <circle r="0.5" />
          </g>
        );
      })}
    </>
  );
}

/** Invisible squares that take the pointer. Those in the window are also the grid's cells. */
function Targets(props: LayerProps & Pick<Props, "margin" | "describe"> & { id: string }): JSX.Element {
  const { layout, spots, scene, margin, describe, id } = props;
  const square = ({ x, y, cell }: Spot) => ({
    x,
    y,
    width: 1,
    height: 1,
    class: scene.targets.has(cell) ? "target" : undefined,
    "data-cell": cell,
    "data-point": layout.names[cell],
  });
  const shown = ({ x, y }: Spot) =>
    Math.min(x, y) >= -margin && x < layout.width + margin && y < layout.height + margin;
  return (
    <>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus */}
      <g class="targets ghosts" aria-hidden="true">
        {spots.map((spot) => spot.ghost && shown(spot) && <rect key={`${spot.x},${spot.y}`} {...square(spot)} />)}
      </g>
      {layout.rows.map((_, y) => (
        <g key={y} class="targets" role="row">
          {spots
            .filter((spot) => spot.y === y && !spot.ghost)
            .map((spot) => (
              <rect
                key={spot.x}
                {...square(spot)}
                id={`${id}-${spot.cell}`}
                role="gridcell"
                aria-label={describe(spot.cell)}
              />
            ))}
        </g>
      ))}
    </>
  );
}
