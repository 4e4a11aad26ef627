import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { locale } from "../../../i18n/locale";
import { translator } from "../../../i18n/translate";
import { useMedia } from "../../../ui/useMedia";
import type { Point } from "../../../wire/minpentai";
import { Drawing, type Shown } from "./Drawing";
import { squareText } from "./describe";
import { RIM } from "./Ground";
import messages from "./messages.json";
import { Orientation } from "./orientation";
import type { Plan } from "./Plan";
import { keyOf, type Scene } from "./scene";
import { type Intents, useGestures } from "./useGestures";

const text = translator(messages);

/** On such a screen the board stands upright. stage.css holds the same query. */
const TALL = "(max-width: 59.99rem) and (orientation: portrait)";

/** Room for the coordinates, in squares. */
const MARGIN = 0.6;

interface Props extends Shown {
  /** Whose side is at the bottom of an upright board. */
  seat: number | null;
  /** Without them the board can only be read. */
  intents?: Intents | null;
  /** Shows these squares as large as will fit, and leaves out the rest. */
  zoomTo?: readonly Point[];
  /** Laid over the board. */
  children?: ComponentChildren;
}

function viewBoxOf(orientation: Orientation, zoomTo: readonly Point[], margin: number): string {
  const spots = zoomTo.map((square) => orientation.toScreen(square));
  const span = (values: number[], size: number) => {
    const [first, last] = values.length ? [Math.min(...values) - 1, Math.max(...values) + 2] : [-Infinity, Infinity];
    const start = Math.max(-margin, first);
    return [start, Math.min(size + 2 * RIM, last) - start];
  };
  const [x, width] = span(
    spots.map((spot) => spot.x),
    orientation.width,
  );
  const [y, height] = span(
    spots.map((spot) => spot.y),
    orientation.height,
  );
  return `${x} ${y} ${width} ${height}`;
}

/** The board, as large as its container allows. To a screen reader it is a grid with one tab stop. */
export function Board({ seat, intents, zoomTo = [], children, ...shown }: Props): JSX.Element {
  const id = useId();
  const { scene, plan = {} } = shown;
  const { field } = scene;
  const upright = useMedia(TALL);
  const orientation = useMemo(
    () => new Orientation(field, upright ? (seat ?? 0) : null),
    [field.width, field.height, field.wrap, upright, seat],
  );
  const home = scene.standing.find((piece) => piece.seat === seat) ?? { x: 0, y: 0 };
  const { cursor, handlers } = useGestures(orientation, intents, home);
  const cells = useMemo(
    () => <Cells id={id} scene={scene} plan={plan} orientation={orientation} />,
    [scene, plan.open, plan.drafted, plan.highlights, orientation, locale.value],
  );
  return (
    <div class="mp-board">
      <svg
        {...handlers}
        class={intents ? "playable" : undefined}
        viewBox={viewBoxOf(orientation, zoomTo, upright ? 2 * RIM : MARGIN)}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the widget
        role="grid"
        // In SVG the attribute's name is case-sensitive.
        tabindex={0}
        aria-label={text("board")}
        aria-describedby={intents ? `${id}keys` : undefined}
        aria-activedescendant={`${id}-${keyOf(cursor)}`}
      >
        {!upright && <Coordinates orientation={orientation} />}
        <Drawing {...shown} orientation={orientation} />
        <rect
          class="mp-cursor"
          x="-50"
          y="-50"
          width="100"
          height="100"
          rx="12"
          transform={orientation.place(cursor)}
        />
        {cells}
      </svg>
      {intents && (
        <p id={`${id}keys`} class="mp-keys">
          {text("keys")}
        </p>
      )}
      {children}
    </div>
  );
}

function count(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

function Coordinates({ orientation }: { orientation: Orientation }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g class="mp-coordinates" font-size={12 + orientation.height} transform="scale(.01)" aria-hidden="true">
      {count(orientation.width).map((x) => (
        <text key={`x${x}`} x={100 * x + 50} y="-32">
          {x}
        </text>
      ))}
      {count(orientation.height).map((y) => (
        <text key={`y${y}`} x="-38" y={100 * y + 59}>
          {y}
        </text>
      ))}
    </g>
  );
}

function Cells({
  id,
  scene,
  plan,
  orientation,
}: {
  id: string;
  scene: Scene;
  plan: Plan;
  orientation: Orientation;
}): JSX.Element {
  const open = new Set([...(plan.open ?? []), ...(plan.drafted ?? [])].map(keyOf));
  const cell = (x: number, y: number) => {
    const square = orientation.toBoard({ x, y }) ?? { x, y };
    return (
      <rect
        key={x}
        id={`${id}-${keyOf(square)}`}
        class={open.has(keyOf(square)) ? "open" : undefined}
        x={x}
        y={y}
        width="1"
        height="1"
        role="gridcell"
        data-square={keyOf(square)}
        aria-label={squareText(square, scene, plan, orientation)}
      />
    );
  };
  return (
    <>
      {count(orientation.height).map((y) => (
        <g key={y} class="mp-cells" role="row">
          {count(orientation.width).map((x) => cell(x, y))}
        </g>
      ))}
    </>
  );
}
