import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { theme as chosenTheme } from "../../shell/theme";
import { FOLDED, type Fold } from "../fold/fold";
import { ShapePicture } from "../shapes/ShapePicture";
import { giveUpSolid } from "../views";
import { lookAt } from "./look";
import { useForm } from "./useForm";
import { useViewer, type ViewerProps } from "./useViewer";
import { Viewer } from "./viewer";

interface Props extends ViewerProps {
  seeThrough: boolean;
  fold: Fold;
}

/** The board as the surface that it really is, filling its parent's box. */
export function SolidBoard(props: Props): JSX.Element {
  const { layout, scene, seeThrough, fold, flipped = false } = props;
  const [hovered, theme] = [props.hover.value, chosenTheme.value];
  const form = useForm(layout);
  const { host, viewer, attributes } = useViewer(props, (host, events) => new Viewer(host, fold, events));

  useEffect(() => viewer.current?.flip(flipped), [flipped]);

  useEffect(() => {
    if (form === "none") giveUpSolid();
    else if (host.current) viewer.current?.load(form === "pending" ? undefined : form, lookAt(host.current, theme));
  }, [form, theme]);

  useEffect(() => viewer.current?.show({ scene, hovered, seeThrough }), [form, theme, scene, hovered, seeThrough]);

  return (
    <div {...attributes} aria-busy={form === "pending"}>
      {form === "pending" && fold.share.value === FOLDED && (
        <ShapePicture surface={layout.surface} theme={theme} motif={layout.ground} />
      )}
    </div>
  );
}
