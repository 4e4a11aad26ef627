import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { isChord } from "../../../ui/useKeyDown";
import { useSize } from "../../../ui/useSize";
import { type Camera, carry, confine, lensOf, pointAt, whole } from "./camera";
import { type Cell, contains, type Size, stroke } from "./cells";
import messages from "./messages.json";
import { type Pen, paintOutline } from "./paint";
import { usePainting } from "./usePainting";
import "./viewport.css";

const text = translator(messages);

interface Props extends Size {
  label: string;
  /** Called on each render, so read signals outside it. */
  paint: (pen: Pen) => void;
  /** For an owner that moves the view itself. Null shows the whole board. */
  camera?: Signal<Camera | null>;
  /** The cells that an arrow key moves, if not one. */
  step?: number;
  /** A tap, or Enter on the keyboard's cell. */
  onPick?: (cell: Cell) => void;
  /** The cell under the mouse, or the keyboard's. */
  onHover?: (cell: Cell | null) => void;
  /** With this one finger or the main button draws, where otherwise it pans. */
  onStroke?: (cells: Cell[], begins: boolean) => void;
  /** What a screen reader is told of the keyboard's cell. */
  describe?: (cell: Cell) => string;
}

/** A press that travels fewer pixels is a tap. */
const DRAG = 6;
const ZOOM_STEP = 1.6;
/** The steps that an arrow key moves with Shift held. */
const STRIDE = 8;
const ARROWS: Record<string, Cell> = {
  ArrowLeft: { y: 0, x: -1 },
  ArrowRight: { y: 0, x: 1 },
  ArrowUp: { y: -1, x: 0 },
  ArrowDown: { y: 1, x: 0 },
};

const apart = (a: Cell, b: Cell) => Math.hypot(a.y - b.y, a.x - b.x);
const between = (a: Cell, b: Cell) => ({ y: (a.y + b.y) / 2, x: (a.x + b.x) / 2 });
const pixelOf = ({ offsetY, offsetX }: MouseEvent) => ({ y: offsetY, x: offsetX });

/** A board to pan and zoom by pointer, fingers or keys. It fills its parent, which must have a height. */
export function Viewport(props: Props): JSX.Element {
  const { width, height, onPick, onHover, onStroke } = props;
  const board = { width, height };
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useSize(canvas) ?? { width: 0, height: 0 };
  const ownCamera = useSignal<Camera | null>(null);
  const camera = props.camera ?? ownCamera;
  const view = () => confine(camera.value ?? whole(board), board, screen);
  const lens = lensOf(view(), board, screen);
  const middle = { y: screen.height / 2, x: screen.width / 2 };
  const [cursor, setCursor] = useState<Cell | null>(null);
  const pointers = useRef(new Map<number, Cell>()).current;
  const gesture = useRef<"tap" | "stroke" | "pan">("pan");
  const help = useId();

  usePainting(canvas, screen, lens, (pen) => {
    props.paint(pen);
    if (cursor) paintOutline(pen, { ...cursor, width: 1, height: 1 }, pen.colour("accent"));
  });

  function move(from: Cell, to: Cell, factor = 1): void {
    camera.value = carry(view(), board, screen, from, to, factor);
  }

  function cellAt(pixel: Cell): Cell {
    const { y, x } = pointAt(lensOf(view(), board, screen), pixel);
    return { y: Math.floor(y), x: Math.floor(x) };
  }

  function onPointerDown(event: PointerEvent): void {
    canvas.current?.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    gesture.current = pointers.size === 1 && event.button === 0 ? "tap" : "pan";
    setCursor(null);
  }

  function onPointerMove(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from) {
      onHover?.(contains(board, cellAt(to)) ? cellAt(to) : null);
      return;
    }
    const begins = gesture.current === "tap";
    if (begins && apart(from, to) < DRAG) return;
    if (begins) gesture.current = onStroke ? "stroke" : "pan";
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) move(between(from, other), between(to, other), apart(to, other) / Math.max(1, apart(from, other)));
    else if (gesture.current === "pan") move(from, to);
    else {
      const cells = [cellAt(from), ...stroke(cellAt(from), cellAt(to))].filter((cell) => contains(board, cell));
      onStroke?.(cells, begins);
    }
  }

  function onPointerUp(event: PointerEvent): void {
    const pixel = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pixel && gesture.current === "tap" && contains(board, cellAt(pixel))) onPick?.(cellAt(pixel));
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
    move(pixelOf(event), pixelOf(event), 2 ** (-pixels / (event.ctrlKey ? 80 : 300)));
  }

  function moveCursor(arrow: Cell, cells: number): void {
    const from = cursor ?? cellAt(middle);
    const step = cursor ? cells : 0;
    const to = {
      y: Math.max(0, Math.min(height - 1, from.y + arrow.y * step)),
      x: Math.max(0, Math.min(width - 1, from.x + arrow.x * step)),
    };
    setCursor(to);
    onHover?.(to);
    const pixel = { y: (to.y + 0.5 - lens.y) * lens.scale, x: (to.x + 0.5 - lens.x) * lens.scale };
    if (!contains(screen, pixel)) move(pixel, middle);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const arrow = ARROWS[key];
    if (isChord(event)) return;
    if (arrow) moveCursor(arrow, (event.shiftKey ? STRIDE : 1) * (props.step ?? 1));
    else if (key === "Enter" && cursor) onPick?.(cursor);
    else if (key === "+" || key === "=") move(middle, middle, ZOOM_STEP);
    else if (key === "-") move(middle, middle, 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  return (
    <div class="cell-viewport">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the arrow keys must reach it past a screen reader */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={props.label}
        aria-describedby={help}
        data-draws={Boolean(onStroke)}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={({ pointerId }) => pointers.delete(pointerId)}
        onPointerLeave={() => onHover?.(null)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(null)}
      />
      <div>
        <IconButton icon="plus" label={text("zoomIn")} onClick={() => move(middle, middle, ZOOM_STEP)} />
        <IconButton icon="minus" label={text("zoomOut")} onClick={() => move(middle, middle, 1 / ZOOM_STEP)} />
        <IconButton icon="centre" label={text("wholeBoard")} onClick={() => (camera.value = null)} />
      </div>
      <p id={help} hidden>
        {text("keys")}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {cursor && `${text("cell", { ...cursor })} ${props.describe?.(cursor) ?? ""}`}
      </p>
    </div>
  );
}
