// Turns a pointer and a keyboard into intents about squares.
import { useEffect, useRef, useState } from "preact/hooks";
import { isChord } from "../../../ui/useKeyDown";
import type { Point } from "../../../wire/minpentai";
import { along, type Orientation } from "./orientation";
import { type Heading, same } from "./scene";

export type Tool = "tower" | "glider" | "square";

export interface Intents {
  readonly headings: readonly Heading[];
  /** Whether a drag from the square aims a glider. Elsewhere a finger scrolls the page. */
  aimsFrom(square: Point): boolean;
  /** A tap or Enter, or with a tool that tool's own key. */
  pick(square: Point, tool?: Tool): void;
  aim(square: Point, heading: Heading): void;
  /** The pointer is over a square, or with a heading is dragging from it. */
  consider(square: Point | null, heading?: Heading): void;
  turn(square: Point): void;
  remove(square: Point): void;
  commit(): void;
}

/** How far a press must travel to be a drag, in squares. */
const DRAG = 0.6;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const TOOL_KEYS: Record<string, Tool> = { t: "tower", g: "glider", s: "square" };

interface Press {
  square: Point;
  /** Where it began, on the screen's grid. */
  spot: Point;
  heading?: Heading;
}

export function useGestures(orientation: Orientation, intents: Intents | null | undefined, home: Point) {
  const ref = useRef<SVGSVGElement>(null);
  const press = useRef<Press | null>(null);
  const [moved, setCursor] = useState<Point | null>(null);
  const cursor = moved && orientation.toBoard(orientation.toScreen(moved)) ? moved : home;

  function spotOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(ref.current?.getScreenCTM()?.inverse());
  }

  function squareAt({ x, y }: Point): Point | null {
    return orientation.toBoard({ x: Math.floor(x), y: Math.floor(y) });
  }

  // Browsers ignore touch-action on the parts of an SVG.
  function holdPage(event: TouchEvent): void {
    if (event.touches.length === 1 && press.current && intents?.aimsFrom(press.current.square)) event.preventDefault();
  }

  function release(): void {
    press.current = null;
    intents?.consider(null);
  }

  // A press must not outlive the turn in which it began.
  useEffect(() => release, [intents]);

  function onPointerDown(event: PointerEvent): void {
    const spot = spotOf(event);
    const square = squareAt(spot);
    if (!square || !intents || event.button !== 0 || !event.isPrimary) return;
    press.current = { square, spot };
    ref.current?.setPointerCapture(event.pointerId);
    setCursor(square);
    intents.consider(square);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!intents || !event.isPrimary) return;
    const spot = spotOf(event);
    const held = press.current;
    if (!held) {
      if (event.pointerType === "touch") return;
      const square = squareAt(spot);
      if (square && !same(square, cursor)) setCursor(square); // so that keys act on the square under the mouse
      intents.consider(square);
    } else if (intents.aimsFrom(held.square)) {
      const pull = along(spot, held.spot, -1);
      held.heading = Math.hypot(pull.x, pull.y) < DRAG ? undefined : orientation.headingToward(pull, intents.headings);
      intents.consider(held.square, held.heading);
    }
  }

  function onPointerUp(event: PointerEvent): void {
    const held = press.current;
    if (!held || !event.isPrimary) return;
    release();
    const pull = along(spotOf(event), held.spot, -1);
    if (held.heading) intents?.aim(held.square, held.heading);
    else if (Math.hypot(pull.x, pull.y) < DRAG) intents?.pick(held.square);
  }

  /** A screen reader may click a cell with no pointer at all. */
  function onClick({ detail, target }: MouseEvent): void {
    if (detail !== 0 || !(target instanceof SVGRectElement)) return;
    const square = squareAt({ x: target.x.baseVal.value, y: target.y.baseVal.value });
    if (square) intents?.pick(square);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const [arrow, tool] = [ARROWS[key], TOOL_KEYS[key.toLowerCase()]];
    if (event.repeat && !arrow) return;
    if (isChord(event)) {
      if (key !== "Enter") return;
      intents?.commit();
    } else if (arrow && shiftKey) {
      const heading = intents && orientation.headingToward(arrow, intents.headings);
      if (heading) intents.aim(cursor, heading);
    } else if (arrow) {
      const next = orientation.toBoard(along(orientation.toScreen(cursor), arrow, 1)) ?? cursor;
      setCursor(next);
      if (!same(next, cursor)) intents?.consider(next);
    } else if (tool || key === "Enter" || key === " ") intents?.pick(cursor, tool);
    else if (key.toLowerCase() === "r") intents?.turn(cursor);
    else if (key === "Delete" || key === "Backspace") intents?.remove(cursor);
    else if (key === "Escape") release();
    else return;
    event.preventDefault();
  }

  return {
    cursor,
    handlers: {
      ref,
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: release,
      onPointerLeave: release,
      onBlur: release,
      onTouchStart: holdPage,
      onClick,
      onKeyDown,
    },
  };
}
