import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { isChord } from "../../ui/useKeyDown";
import type { BoardProps, Cell, PickedBy } from "../scene";
import { ARROWS, type Offset, onScreen, type Spot, slide, slidingAxes, spotBeside, unroll } from "./cover";
import { Drawing } from "./Drawing";
import { depthOf, type Frame } from "./frame";
import type { Painter } from "./painter";
import { carrying, device, droppedOn, noteDevice } from "./pointer";
import { cellUnder, Targets } from "./Targets";
import { useMagnifier } from "./useMagnifier";
import { useSlideDrag } from "./useSlideDrag";

interface Props extends BoardProps {
  /** Where the window has slid to. */
  origin: Signal<Offset>;
  painter: Painter;
  frame: Frame;
  label: string;
  /** The id of the text that explains the keys. */
  describedBy: string;
  /** What a screen reader says of a cell. */
  describe: (cell: Cell) => string;
}

/** The playable flat view. To a screen reader it is a grid with one tab stop. */
export function FlatBoard(props: Props): JSX.Element {
  const { layout, scene, flipped, hover, onPick, origin, painter, frame } = props;
  const id = useId();
  const depth = depthOf(frame);
  const spots = useMemo(() => unroll(layout, origin.value, depth, flipped), [layout, origin.value, depth, flipped]);
  const drag = useSlideDrag(layout, origin);
  const magnifier = useMagnifier(Boolean(scene.marks.pending?.length));
  const [chosen, setCursor] = useState<Cell | null>(null);
  const middle = (layout.height >> 1) * layout.width + (layout.width >> 1);
  const cursor = chosen !== null && chosen < layout.names.length ? chosen : middle;

  function moveCursor(cell: Cell): void {
    setCursor(cell);
    hover.value = cell;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isChord(event)) return;
    const arrow = ARROWS[event.key];
    const here = spots.find((spot) => spot.cell === cursor && !spot.ghost);
    const selected = scene.movement?.selected ?? null;
    if (arrow && event.shiftKey) {
      origin.value = slide(layout, origin.value, { x: -arrow.x, y: -arrow.y });
    } else if (arrow && here) {
      // The next spot may be a ghost, which takes the cursor through the seam.
      moveCursor(spotBeside(spots, here, arrow)?.cell ?? cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      moveCursor(cursor);
      pick(cursor, "keyboard");
    } else if (event.key === "Escape" && selected !== null) {
      onPick(selected, "keyboard");
    } else {
      return;
    }
    event.preventDefault();
  }

  function pick(cell: Cell | null, by: PickedBy): void {
    if (cell === null) return;
    setCursor(cell);
    droppedOn.value = by === "drop" ? cell : null;
    onPick(cell, by);
  }

  function grab(press: PointerEvent, spot: Spot): void {
    const piece = scene.pieces.get(spot.cell);
    if (!piece) return;
    const facing = piece.facing === undefined ? undefined : onScreen(spot, piece.facing);
    painter.carry?.(press, { ...piece, facing }, false, () => pick(spot.cell, "lift"));
  }

  const axes = slidingAxes(layout);
  return (
    <svg
      class={`flat-board playable${axes.x ? " slides-x" : ""}${axes.y ? " slides-y" : ""}${drag.shift ? " dragging" : ""}${layout.custom ? " magnifiable" : ""}`}
      viewBox={frame.viewBox}
      style={magnifier.style}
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
        noteDevice(event);
        if (layout.custom) magnifier.notePress(event);
        const cell = cellUnder(event);
        if (cell !== null && scene.movement?.movable.has(cell)) drag.end();
        else drag.start(event);
      }}
      onPointerMove={(event) => {
        drag.move(event);
        if (event.pointerType !== "touch" || carrying.value) hover.value = cellUnder(event);
      }}
      onPointerUp={(event) => {
        drag.end();
        if (carrying.value && event.isPrimary) pick(cellUnder(event), "drop");
      }}
      // Not every browser heeds touch-action on the parts of an SVG.
      onTouchMove={
        scene.movement &&
        ((event) => event.cancelable && scene.movement?.movable.has(cellUnder(event) ?? -1) && event.preventDefault())
      }
      onPointerCancel={drag.cancel}
      onPointerLeave={() => {
        hover.value = null;
      }}
      onClick={(event) => pick(cellUnder(event), device.value)}
    >
      <Drawing {...props} spots={spots} shift={drag.shift} />
      <Targets {...props} id={id} spots={spots} onGrab={grab} />
    </svg>
  );
}
