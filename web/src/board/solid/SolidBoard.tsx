import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { FOLDED, type Fold } from "../fold/fold";
import type { CameraControls } from "../SolidPane";
import type { BoardProps } from "../scene";
import type { Theme } from "../shapes/palette";
import { ShapePicture } from "../shapes/ShapePicture";
import { lookAt } from "./look";
import { useForm } from "./useForm";
import { Viewer } from "./viewer";
import "./solid-board.css";

export interface SolidBoardProps extends BoardProps {
  theme: Theme;
  seeThrough: boolean;
  /** Holds the camera's controls while the view is mounted. */
  controls: { current: CameraControls | null };
  /** The accessible name. */
  label: string;
  /** Called when there is no WebGL, when it is lost for good, or when the surface has no known shape. */
  onUnavailable: () => void;
}

/** The board as the surface that it really is, filling its parent's box. */
export function SolidBoard(props: SolidBoardProps & { fold: Fold }): JSX.Element {
  const { layout, scene, theme, seeThrough, controls, label, flipped = false } = props;
  const hovered = props.hover.value;
  const host = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer | null>(null);
  const latest = useRef(props);
  latest.current = props;

  const form = useForm(layout);

  useEffect(() => {
    if (!host.current) return;
    const opened = new Viewer(host.current, props.fold, {
      hover: (cell) => {
        latest.current.hover.value = cell;
      },
      pick: (cell, by) => latest.current.onPick(cell, by),
      unavailable: () => latest.current.onUnavailable(),
    });
    viewer.current = opened;
    return () => opened.close();
  }, []);

  useEffect(() => {
    controls.current = viewer.current;
    return () => {
      if (controls.current === viewer.current) controls.current = null;
    };
  }, [controls]);

  useEffect(() => viewer.current?.flip(flipped), [flipped]);

  useEffect(() => {
    if (form === "none") latest.current.onUnavailable();
    else if (host.current) viewer.current?.load(form === "pending" ? undefined : form, lookAt(host.current, theme));
  }, [form, theme]);

  useEffect(() => viewer.current?.show({ scene, hovered, seeThrough }), [form, theme, scene, hovered, seeThrough]);

  const onTarget = hovered !== null && scene.targets.has(hovered);
  return (
    <div
      ref={host}
      class={onTarget ? "solid-board on-target" : "solid-board"}
      role="application"
      aria-label={label}
      aria-busy={form === "pending"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes focus, and its keys move the camera.
      tabIndex={0}
    >
      {form === "pending" && props.fold.share.value === FOLDED && (
        <ShapePicture surface={layout.surface} theme={theme} motif={layout.ground} />
      )}
    </div>
  );
}
