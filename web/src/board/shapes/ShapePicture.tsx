import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CustomPicture } from "./CustomPicture";
import { enqueue } from "./chores";
import { paint } from "./paint";
import { paletteAt, type Theme } from "./palette";
import { Raster } from "./raster";
import { type Patch, shapeOf } from "./shapes";
import { type Motif, type Still, stillOf } from "./stills";
import "./shape-picture.css";

/** The most samples along a side: enough to smooth the largest picture on a dense screen. */
const MAX_SAMPLES = 1440;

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
    void developerOf(surface, motif, theme).then((developer) => {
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

/** Paints a canvas so many pixels across, a step at a time. */
type Developer = (canvas: HTMLCanvasElement, size: number) => Generator<void>;

async function developerOf(surface: string, motif: Motif, theme: Theme): Promise<Developer | undefined> {
  const still = stillOf(surface, motif);
  if (still) {
    const shape = await patchFor(surface, still);
    return shape && ((canvas, size) => develop(canvas, size, shape, still, theme));
  }
  const lattices = await import("../lattice/picture").catch(() => undefined);
  return lattices && ((canvas, size) => lattices.develop(canvas, size, surface, theme));
}

/** The two-holed shape has no formula, and its code loads only if it is pictured. A decoration may fail to load. */
async function patchFor(surface: string, { columns, rows }: Still): Promise<Patch | undefined> {
  if (surface !== "genus2") return shapeOf(surface)?.at;
  const module = await import("./genus2/likeness").catch(() => undefined);
  return module?.likenessOf(columns, rows);
}

/** Paints larger than `size` and scales down, which smooths every edge and crossing. */
function* develop(canvas: HTMLCanvasElement, size: number, shape: Patch, still: Still, theme: Theme): Generator<void> {
  const context = canvas.getContext("2d");
  if (!context) return;
  const raster = new Raster(Math.min(size * (size < 200 ? 3 : 2), MAX_SAMPLES));
  yield* paint(raster, shape, still, paletteAt(canvas), theme === "moonlit");

  const large = document.createElement("canvas");
  large.width = large.height = raster.size;
  large.getContext("2d")?.putImageData(new ImageData(raster.pixels, raster.size), 0, 0);
  yield;
  canvas.width = canvas.height = size;
  context.imageSmoothingQuality = "high";
  context.drawImage(large, 0, 0, size, size);
  canvas.toggleAttribute("data-painted", true);
}
