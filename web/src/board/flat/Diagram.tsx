import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { BoardProps } from "../scene";
import { HOME, unroll } from "./cover";
import { Drawing } from "./Drawing";
import { depthOf, frameOf, type Size } from "./frame";
import { painterOf } from "./painters";

interface Props extends Pick<BoardProps, "layout" | "scene" | "flipped"> {
  label: string;
  /** The proportions of the room for it. Without them, a board of several charts is drawn in one column. */
  room?: Size;
}

/** With it, the chain of a touched stone is lit. */
const NO_POINTER = signal(null);

/** A position as an illustration. */
export function Diagram({ layout, scene, flipped, label, room }: Props): JSX.Element | null {
  const painter = painterOf(layout);
  if (!painter) return null;
  const frame = frameOf(layout, painter.plan(layout, room ?? null));
  const spots = unroll(layout, HOME, depthOf(frame), flipped);
  return (
    <svg class="flat-board" viewBox={frame.viewBox} role="img" aria-label={label}>
      <Drawing
        layout={layout}
        painter={painter}
        frame={frame}
        spots={spots}
        scene={scene}
        hover={scene.study && NO_POINTER}
      />
    </svg>
  );
}
