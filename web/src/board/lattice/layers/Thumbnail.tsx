import type { JSX } from "preact";
import type { Cell } from "../../scene";
import { litChain } from "../../study/chains";
import { aimOf, ringedNeighbours } from "../crystal";
import { layerName, text } from "../wording";
import { faceOf, type LayerProps } from "./LayerDrawing";
import { dotsOf } from "./strokes";

interface Props extends LayerProps {
  current: boolean;
  onChoose: () => void;
}

/** A layer too small to play on, which shows its stones and what is lit. The keyboard has the layer bar instead. */
export function Thumbnail({ crystal, scene, hover, stack, layer, current, onChoose }: Props): JSX.Element {
  const { pieces, marks, study } = scene;
  const { x, y, width, height } = faceOf(stack);
  const aim = aimOf(scene, hover.value);
  const { stones, liberties } = litChain(scene, hover.value);
  const lit = new Set([aim, ...ringedNeighbours(crystal, scene, aim), ...stones, ...liberties]);
  const living = (cell: Cell) => (study?.dead.has(cell) ? undefined : pieces.get(cell)?.owner);
  const dots = (kind: string, wanted: (cell: Cell) => boolean) => (
    <path class={kind} d={dotsOf(layer.sites.filter(({ cell }) => wanted(cell)))} />
  );
  return (
    <button
      type="button"
      class="layer-thumbnail"
      tabIndex={-1}
      aria-label={text("namedLayer", { name: layerName(layer) })}
      aria-current={current}
      onClick={onChoose}
    >
      <svg viewBox={[x, y, width, height].join(" ")} aria-hidden="true">
        {dots("lit", (cell) => lit.has(cell))}
        {dots("point", () => true)}
        {dots("stone of-0", (cell) => living(cell) === 0)}
        {dots("stone outline", (cell) => living(cell) === 1)}
        {dots("stone of-1", (cell) => living(cell) === 1)}
        {dots("land of-0", (cell) => study?.territory.get(cell) === 0)}
        {dots("land of-1", (cell) => study?.territory.get(cell) === 1)}
        {dots("last", (cell) => marks.last.includes(cell))}
        {dots("hint", (cell) => marks.hint.includes(cell))}
      </svg>
      <span>{layer.level}</span>
    </button>
  );
}
