import type { JSX } from "preact";
import type { Layout } from "../../wire/diagram";
import type { Scene } from "../scene";
import { unroll } from "./cover";
import { Drawing } from "./Drawing";
import { frameOf } from "./frame";

const MARGIN = 2;

/** A position as an illustration. */
export function Diagram({ layout, scene, label }: { layout: Layout; scene: Scene; label: string }): JSX.Element {
  const frame = frameOf(layout, MARGIN);
  return (
    <svg class="flat-board" viewBox={frame.viewBox} role="img" aria-label={label}>
      <Drawing layout={layout} frame={frame} spots={unroll(layout, { x: 0, y: 0 }, MARGIN)} scene={scene} />
    </svg>
  );
}
