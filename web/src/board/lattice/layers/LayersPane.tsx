// A lattice layer by layer. To a screen reader it is a grid with one tab stop.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isChord } from "../../../ui/useKeyDown";
import { useMedia } from "../../../ui/useMedia";
import { useSize } from "../../../ui/useSize";
import { ARROWS } from "../../flat/cover";
import type { Cell, PickedBy } from "../../scene";
import { shifted } from "../crystal";
import { LAYER_KEYS, type LatticeProps } from "../props";
import { text } from "../wording";
import { arrange } from "./arrangement";
import { cursorIn, stepFrom } from "./cursor";
import { LayerBoard, MARGIN } from "./LayerBoard";
import { faceOf } from "./LayerDrawing";
import { stackOf } from "./stack";
import { Thumbnail } from "./Thumbnail";
import "../../flat/flat.css";
import "./layers.css";

/** The least room for a stone, in pixels, at which all the layers are played on at once. */
const LEAST_STONE = { mouse: 24, touch: 36 };

export function LayersPane(props: LatticeProps & { describe: (cell: Cell) => string }): JSX.Element {
  const { crystal, slice, hover } = props;
  const { axis, level } = slice.value;
  const id = useId();
  const stack = useMemo(() => stackOf(crystal, axis), [crystal, axis]);
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const leastStone = LEAST_STONE[useMedia("(pointer: coarse)") ? "touch" : "mouse"];
  const plan = size && arrange(stack.layers.length, size, leastStone * faceOf(stack).width + 2 * MARGIN);

  // The cursor is the layer's nearest point to this one, so it comes back after a visit to another layer.
  const [anchor, setAnchor] = useState<Cell | null>(null);
  const cursor = cursorIn(stack, level, anchor);
  const grid = useRef<HTMLDivElement>(null);
  function showCursor(): void {
    if (grid.current?.matches(":focus-visible")) hover.value = cursor;
  }
  // The opponent's move may change the layer, and Enter must still play the point that is lit.
  useLayoutEffect(showCursor, [cursor]);

  function pick(cell: Cell, by: PickedBy): void {
    setAnchor(cell);
    props.onPick(cell, by);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isChord(event)) return;
    const [arrow, climb] = [ARROWS[event.key], LAYER_KEYS[event.key]];
    if (arrow) {
      hover.value = stepFrom(stack, cursor, arrow);
      setAnchor(hover.value);
    } else if (climb) {
      slice.value = shifted(crystal, slice.value, climb);
      hover.value = cursorIn(stack, slice.value.level, anchor);
    } else if (event.key === "Enter" || event.key === " ") {
      hover.value = cursor;
      pick(cursor, "keyboard");
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="pane layers-pane">
      <div class="pane-view" ref={view}>
        {plan && (
          <div
            class={plan.thumbnails?.beside ? "layers beside" : "layers"}
            style={{
              "--side": `${plan.side}px`,
              "--small": `${plan.thumbnails?.side ?? 0}px`,
              "--columns": plan.columns,
            }}
          >
            <div
              ref={grid}
              class="layer-boards"
              role="grid"
              tabIndex={0}
              aria-label={text("layersLabel")}
              aria-describedby={`${id}-keys`}
              aria-activedescendant={`${id}-${cursor}`}
              onKeyDown={onKeyDown}
              onFocus={showCursor}
              onBlur={() => {
                if (hover.value === cursor) hover.value = null;
              }}
            >
              {stack.layers
                .filter((layer) => !plan.thumbnails || layer.level === level)
                .map((layer) => (
                  <LayerBoard
                    key={layer.level}
                    {...props}
                    id={id}
                    stack={stack}
                    layer={layer}
                    side={plan.side}
                    current={layer.level === level}
                    onPick={pick}
                  />
                ))}
            </div>
            {plan.thumbnails && (
              <div class="layer-thumbnails">
                {stack.layers.map((layer) => (
                  <Thumbnail
                    key={layer.level}
                    {...props}
                    stack={stack}
                    layer={layer}
                    current={layer.level === level}
                    onChoose={() => {
                      slice.value = { axis, level: layer.level };
                    }}
                  />
                ))}
              </div>
            )}
          </div>
        )}
      </div>
      <p id={`${id}-keys`} hidden>
        {text("keys")}
      </p>
      <div class="pane-tools" aria-hidden="true">
        <span class="key-above">{text("above")}</span>
        <span class="key-below">{text("below")}</span>
      </div>
    </div>
  );
}
