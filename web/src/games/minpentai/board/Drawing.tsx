import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Gliders, type Motion } from "./Gliders";
import { Ground, RIM } from "./Ground";
import { Hits } from "./Hits";
import { Orientation } from "./orientation";
import { type Plan, PlanAbove, PlanBelow } from "./Plan";
import { Standing } from "./Standing";
import type { Scene } from "./scene";
import "./board.css";

/** All that is on a board at one moment. */
export interface Shown {
  scene: Scene;
  motion?: Motion | null;
  /** The latest scenes, whose hits may still be fading. */
  recent?: readonly Scene[];
  plan?: Plan;
}

export function Drawing({
  scene,
  motion,
  recent,
  plan = {},
  orientation,
}: Shown & { orientation: Orientation }): JSX.Element {
  // An unchanged element is not drawn again, and these two are most of the picture.
  const ground = useMemo(() => <Ground scene={scene} orientation={orientation} />, [scene.sight, orientation]);
  const standing = useMemo(() => <Standing scene={scene} orientation={orientation} />, [scene, orientation]);
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g class="mp-drawing" aria-hidden="true">
      {ground}
      <PlanBelow plan={plan} scene={scene} orientation={orientation} />
      {standing}
      <Gliders scene={scene} orientation={orientation} motion={motion} />
      <PlanAbove plan={plan} orientation={orientation} />
      <Hits scenes={recent ?? [scene]} orientation={orientation} />
    </g>
  );
}

interface PictureProps extends Shown {
  /** Without one the picture is decoration. */
  label?: string;
  /** Shows only so many squares, from the first corner. */
  crop?: { width: number; height: number };
}

/** A board to look at, as wide as its container. */
export function Picture({ label, crop, ...shown }: PictureProps): JSX.Element {
  const { field } = shown.scene;
  const orientation = useMemo(() => new Orientation(field, null), [field]);
  const edge = 2 * RIM;
  const { width, height } = crop ?? { width: field.width + edge, height: field.height + edge };
  return (
    <svg
      class="mp-picture"
      viewBox={`${-edge} ${-edge} ${width + edge} ${height + edge}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Drawing {...shown} orientation={orientation} />
    </svg>
  );
}
