import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Theme } from "../../shapes/palette";
import { lookAt } from "../../solid/look";
import type { SolidBoardProps } from "../../solid/SolidBoard";
import { aimOf, shifted } from "../crystal";
import { LAYER_KEYS, type LatticeProps } from "../props";
import { text } from "../wording";
import { bodyOf } from "./body";
import type { Showing } from "./parts";
import { Viewer } from "./viewer";
import "../../solid/solid-board.css";

interface Props
  extends LatticeProps,
    Pick<Showing, "sliced" | "faded">,
    Pick<SolidBoardProps, "controls" | "onUnavailable"> {
  theme: Theme;
}

/** A lattice as balls and sticks, filling its parent's box. */
export function CrystalView(props: Props): JSX.Element {
  const { layout, crystal, scene, theme, sliced, faded, controls } = props;
  const [hovered, slice] = [props.hover.value, props.slice.value];
  const host = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!host.current) return;
    const opened = new Viewer(host.current, bodyOf(crystal), {
      hover: (cell) => {
        latest.current.hover.value = cell;
      },
      pick: (cell, by) => latest.current.onPick(cell, by),
      unavailable: () => latest.current.onUnavailable(),
    });
    viewer.current = controls.current = opened;
    return () => {
      controls.current = null;
      opened.close();
    };
  }, [crystal, controls]);

  useEffect(() => {
    if (host.current) viewer.current?.dress(lookAt(host.current, theme));
  }, [crystal, theme]);

  useEffect(
    () => viewer.current?.show({ scene, hovered, slice, sliced, faded }),
    [crystal, theme, scene, hovered, slice, sliced, faded],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const climb = LAYER_KEYS[event.key];
    if (!climb || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    props.slice.value = shifted(crystal, props.slice.value, climb);
  }

  return (
    <div
      ref={host}
      class={hovered !== null && scene.targets.has(hovered) ? "solid-board on-target" : "solid-board"}
      role="application"
      aria-label={text("solidLabel")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes focus, and its keys move the camera.
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <span class="crystal-aim">{layout.names[aimOf(scene, hovered) ?? -1]}</span>
    </div>
  );
}
