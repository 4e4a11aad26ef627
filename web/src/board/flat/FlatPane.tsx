// The flat view fitted to its pane, with the tools that slide it.
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { IconButton } from "../../ui/IconButton";
import { useSize } from "../../ui/useSize";
import type { Layout } from "../../wire/diagram";
import messages from "../messages.json";
import { type BoardProps, type Cell, hasDiagonals } from "../scene";
import { homings } from "../tracing";
import { HOME, type Offset, slide, slidingAxes } from "./cover";
import { FlatBoard } from "./FlatBoard";
import { frameIn, frameOf } from "./frame";
import { painterOf } from "./painters";

const text = translator(messages);

export function FlatPane(
  props: BoardProps & { describe: (cell: Cell) => string; tools?: ComponentChildren },
): JSX.Element {
  const { layout, flipped } = props;
  const keysId = useId();
  const origin = useSignal(HOME);
  useLayoutEffect(() => {
    origin.value = HOME;
  }, [layout, flipped, homings.value]);
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const painter = painterOf(layout);
  const frame = useMemo(
    () => painter && size && frameIn(layout, painter.plan(layout, size), size),
    [layout, painter, size],
  );
  // Where the page scrolls, the view is as tall as a column of this board needs.
  const column = painter && frameOf(layout, painter.plan(layout, null));

  return (
    <div class="pane flat-pane">
      <div
        class="pane-view"
        ref={view}
        style={{ "--aspect": column ? column.width / column.height : 1, "--rows": column?.height }}
      >
        {painter && frame && (
          <FlatBoard
            {...props}
            origin={origin}
            painter={painter}
            frame={frame}
            label={text("flatLabel")}
            describedBy={keysId}
          />
        )}
      </div>
      <p id={keysId} hidden>
        {text(layout.ground === "points" ? "keys" : "menKeys")}
      </p>
      <Tools layout={layout} origin={origin} cones={hasDiagonals(props.scene) && layout.cones.length > 0}>
        {props.tools}
      </Tools>
    </div>
  );
}

interface ToolsProps {
  layout: Layout;
  origin: Signal<Offset>;
  cones: boolean;
  children: ComponentChildren;
}

function Tools({ layout, origin, cones, children }: ToolsProps): JSX.Element {
  const axes = slidingAxes(layout);
  const slides = axes.x || axes.y;
  const slider = (icon: "left" | "right" | "up" | "down", x: number, y: number) => (
    <IconButton
      icon={icon}
      label={text(icon)}
      onClick={() => {
        origin.value = slide(layout, origin.value, { x, y });
      }}
    />
  );
  return (
    <div class="pane-tools">
      {children}
      {cones ? <span>{text("cones")}</span> : slides && <span class="pane-hint">{text("slide")}</span>}
      {axes.x && slider("left", 1, 0)}
      {axes.y && slider("up", 0, 1)}
      {axes.y && slider("down", 0, -1)}
      {axes.x && slider("right", -1, 0)}
      {slides && (
        <IconButton
          icon="centre"
          label={text("recentre")}
          disabled={origin.value.x === 0 && origin.value.y === 0}
          onClick={() => {
            origin.value = HOME;
          }}
        />
      )}
    </div>
  );
}
