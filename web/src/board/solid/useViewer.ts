// Joins a running 3D view, of a surface or of a lattice, to the page.
import { useEffect, useRef } from "preact/hooks";
import type { CameraControls } from "../CameraTools";
import type { BoardProps, Cell, PickedBy } from "../scene";
import { giveUpSolid } from "../views";
import "./solid-board.css";

export interface ViewerProps extends BoardProps {
  /** Holds the camera's controls while the view is mounted. */
  controls: { current: CameraControls | null };
  /** The accessible name. */
  label: string;
}

export interface ViewerEvents {
  hover(cell: Cell | null): void;
  pick(cell: Cell, by: PickedBy): void;
  /** There is no WebGL, or it is lost for good. */
  unavailable(): void;
}

/** Keeps a viewer open for as long as its component lasts, in the element that is given `attributes`. */
export function useViewer<Viewer extends CameraControls & { close(): void }>(
  props: ViewerProps,
  open: (host: HTMLElement, events: ViewerEvents) => Viewer,
) {
  const { scene, hover, controls, label } = props;
  const host = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!host.current) return;
    const opened = open(host.current, {
      hover: (cell) => {
        latest.current.hover.value = cell;
      },
      pick: (cell, by) => latest.current.onPick(cell, by),
      unavailable: giveUpSolid,
    });
    viewer.current = controls.current = opened;
    return () => {
      controls.current = null;
      opened.close();
    };
  }, []);

  const attributes = {
    ref: host,
    class: hover.value !== null && scene.targets.has(hover.value) ? "solid-board on-target" : "solid-board",
    // An application takes the focus, and its keys move the camera.
    role: "application",
    tabIndex: 0,
    "aria-label": label,
  } as const;
  return { host, viewer, attributes };
}
