import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { theme as chosenTheme } from "../../../shell/theme";
import { isChord } from "../../../ui/useKeyDown";
import { lookAt } from "../../solid/look";
import { useViewer, type ViewerProps } from "../../solid/useViewer";
import { aimOf, shifted } from "../crystal";
import { LAYER_KEYS, type LatticeProps } from "../props";
import { bodyOf } from "./body";
import type { Showing } from "./parts";
import { Viewer } from "./viewer";

type Props = LatticeProps & ViewerProps & Pick<Showing, "sliced" | "faded">;

/** A lattice as balls and sticks, filling its parent's box. Another lattice needs another key. */
export function CrystalView(props: Props): JSX.Element {
  const { layout, crystal, scene, sliced, faded } = props;
  const [hovered, slice, theme] = [props.hover.value, props.slice.value, chosenTheme.value];
  const { host, viewer, attributes } = useViewer(props, (host, events) => new Viewer(host, bodyOf(crystal), events));

  useEffect(() => {
    if (host.current) viewer.current?.dress(lookAt(host.current, theme));
  }, [theme]);

  useEffect(
    () => viewer.current?.show({ scene, hovered, slice, sliced, faded }),
    [theme, scene, hovered, slice, sliced, faded],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const climb = LAYER_KEYS[event.key];
    if (!climb || isChord(event)) return;
    event.preventDefault();
    props.slice.value = shifted(crystal, props.slice.value, climb);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its role is among the attributes
    <div {...attributes} onKeyDown={onKeyDown}>
      <span class="crystal-aim">{layout.names[aimOf(scene, hovered) ?? -1]}</span>
    </div>
  );
}
