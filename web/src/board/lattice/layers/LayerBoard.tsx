import type { JSX } from "preact";
import { device, noteDevice } from "../../flat/pointer";
import { cellUnder } from "../../flat/Targets";
import type { Cell } from "../../scene";
import type { LatticeProps } from "../props";
import { layerName, text } from "../wording";
import { faceOf, LayerDrawing, type LayerProps } from "./LayerDrawing";
import { apart, nearest } from "./stack";

interface Props extends LayerProps, Pick<LatticeProps, "layout" | "onPick"> {
  /** In pixels, with its labels. */
  side: number;
  current: boolean;
  /** What each point's id begins with. */
  id: string;
  describe: (cell: Cell) => string;
}

/** In pixels: the labels' type, and the room for them on every side. */
const FONT = 11;
export const MARGIN = 19;

/** How far from a point a tap still means it, where no other is nearer. */
const REACH = 1.2;

/** One layer to play on. To a screen reader it is a row of the grid. */
export function LayerBoard(props: Props): JSX.Element {
  const { layout, scene, hover, onPick, stack, layer, side, id } = props;
  const face = faceOf(stack);
  const pixel = face.width / Math.max(side - 2 * MARGIN, 1);

  function cellAt(event: MouseEvent & { currentTarget: SVGSVGElement }): Cell | null {
    const toPicture = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const at = { x: x - 0.5, y: y - 0.5 };
    const site = nearest(layer.sites, at);
    const onFace = Math.min(x - face.x, y - face.y) >= 0 && Math.max(x - face.x, y - face.y) <= face.width;
    return cellUnder(event) ?? (site && onFace && apart(site, at) <= REACH ? site.cell : null);
  }

  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the grid takes the focus
    // biome-ignore lint/a11y/useKeyWithClickEvents: and the keys
    <svg
      class={props.current ? "layer-board current" : "layer-board"}
      viewBox={[face.x - MARGIN * pixel, face.y - MARGIN * pixel, side * pixel, side * pixel].join(" ")}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the widget
      role="row"
      aria-label={text("namedLayer", { name: layerName(layer) })}
      onPointerDown={noteDevice}
      onPointerMove={(event) => {
        if (event.pointerType !== "touch") hover.value = cellAt(event);
      }}
      onPointerLeave={() => {
        hover.value = null;
      }}
      onClick={(event) => {
        const cell = cellAt(event);
        if (cell !== null) onPick(cell, device.value);
      }}
    >
      <LayerDrawing {...props} fontSize={FONT * pixel} />
      {layer.sites.map(({ cell, x, y }) => (
        <circle
          key={cell}
          id={`${id}-${cell}`}
          class={scene.targets.has(cell) ? "site target" : "site"}
          cx={x + 0.5}
          cy={y + 0.5}
          r={stack.gap / 2}
          role="gridcell"
          aria-label={props.describe(cell)}
          data-cell={cell}
          data-point={layout.names[cell]}
        />
      ))}
    </svg>
  );
}
