import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CustomPicture } from "./CustomPicture";
import { enqueue } from "./chores";
import type { Developer } from "./developer";
import type { Theme } from "./palette";
import type { Motif } from "./stills";
import "./shape-picture.css";

interface Props {
  surface: string;
  theme: Theme;
  /** Without it, the picture shows a game of gomoku. */
  motif?: Motif;
  turning?: boolean;
}

/** A decorative picture of a surface or a lattice, which fills its parent's box. With `turning` it sways. */
export function ShapePicture(props: Props): JSX.Element {
  return props.surface === "custom" ? <CustomPicture /> : <PaintedShape {...props} />;
}

function PaintedShape(props: Props): JSX.Element {
  const { surface, theme, motif = "points", turning } = props;
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const leaving = new AbortController();
    let size = 0;
    let abandon: (() => void) | undefined;
    const resize = (developer: Developer): void => {
      const wanted = Math.round(Math.min(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio);
      if (wanted === 0 || wanted === size) return;
      size = wanted;
      abandon?.();
      abandon = enqueue(developer(canvas, size));
    };
    let resizes: ResizeObserver | undefined;
    // A picture is painted after the page is, so its code can come later too. A decoration may fail to load.
    const found = import("./developer").then(
      ({ developerOf }) => developerOf(surface, motif, theme),
      () => undefined,
    );
    void found.then((developer) => {
      if (!developer || leaving.signal.aborted) return;
      resizes = new ResizeObserver(() => resize(developer));
      resizes.observe(canvas);
    });
    const sightings = new IntersectionObserver((entries) => {
      canvas.toggleAttribute("data-on-screen", entries.at(-1)?.isIntersecting);
    });
    sightings.observe(canvas);
    return () => {
      abandon?.();
      leaving.abort();
      resizes?.disconnect();
      sightings.disconnect();
    };
  }, [surface, theme, motif]);

  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas with no tabindex takes no focus.
  return <canvas ref={ref} class={turning ? "shape-picture turning" : "shape-picture"} aria-hidden="true" />;
}
