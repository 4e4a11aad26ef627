import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { crystalOf, placeOf } from "../../../board/lattice/crystal";
import { faceOf, LayerDrawing } from "../../../board/lattice/layers/LayerDrawing";
import { stackOf } from "../../../board/lattice/layers/stack";
import type { Cell, Scene } from "../../../board/scene";
import type { Lattice } from "../../../wire/diagram";
import "../../../board/lattice/layers/layers.css";
import "./layers-diagram.css";

const Z = 2;

/** The size of a label, as a share of a layer's side. */
const LABEL = 0.085;

/** The layer of the touched stone or else the last, and the two beside it, which hold all its neighbours. */
export function LayersDiagram({
  lattice,
  scene,
  label,
}: {
  lattice: Lattice;
  scene: Scene;
  label: string;
}): JSX.Element {
  const hover = useSignal<Cell | null>(null);
  const crystal = crystalOf(lattice);
  const stack = stackOf(crystal, Z);
  const middle = placeOf(crystal, scene.study?.touched ?? scene.marks.last?.[0] ?? 0)[Z];
  const { x, y, width } = faceOf(stack);
  const fontSize = LABEL * width;
  const margin = 1.6 * fontSize;
  const viewBox = [x - margin, y - margin, width + 2 * margin, width + 2 * margin].join(" ");
  return (
    <div class="layers-diagram" role="img" aria-label={label}>
      {stack.layers
        .filter(({ level }) => Math.abs(level - middle) <= 1)
        .map((layer) => (
          <svg key={layer.level} class="flat-board layer-board" viewBox={viewBox} aria-hidden="true">
            <LayerDrawing {...{ crystal, scene, hover, stack, layer, fontSize }} />
          </svg>
        ))}
    </div>
  );
}
