import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Layout } from "../../wire/diagram";
import { enqueue } from "./chores";
import { sketchOf } from "./genus2/sketch";
import { paint } from "./paint";
import { paletteAt, type Theme } from "./palette";
import { Raster } from "./raster";
import { shapeOf } from "./shapes";
import { PICTURED_WAIST, stillOf } from "./stills";
import "./shape-picture.css";

/** The most samples along a side: enough to smooth the largest picture on a dense screen. */
const MAX_SAMPLES = 1440;

interface Subject {
  surface: string;
  theme: Theme;
  /** Without it, the picture shows a game of gomoku. */
  ground?: Layout["ground"];
}

/** A decorative picture of a surface, which fills its parent's box. With `turning` it sways. */
export function ShapePicture(props: Subject & { turning?: boolean }): JSX.Element {
  const { surface, theme, ground, turning } = props;
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    let size = 0;
    let abandon: (() => void) | undefined;
    const resizes = new ResizeObserver(() => {
      const wanted = Math.round(Math.min(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio);
      if (wanted === 0 || wanted === size) return;
      size = wanted;
      abandon?.();
      abandon = enqueue(develop(canvas, size, { surface, theme, ground }));
    });
    const sightings = new IntersectionObserver((entries) => {
      canvas.toggleAttribute("data-on-screen", entries.at(-1)?.isIntersecting);
    });
    resizes.observe(canvas);
    sightings.observe(canvas);
    return () => {
      abandon?.();
      resizes.disconnect();
      sightings.disconnect();
    };
  }, [surface, theme, ground]);

  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas with no tabindex takes no focus.
  return <canvas ref={ref} class={turning ? "shape-picture turning" : "shape-picture"} aria-hidden="true" />;
}

/** Paints larger than `size` and scales down, which smooths every edge and crossing. */
function* develop(canvas: HTMLCanvasElement, size: number, { surface, theme, ground }: Subject): Generator<void> {
  const shape = surface === "genus2" ? sketchOf(PICTURED_WAIST) : shapeOf(surface)?.at;
  const still = stillOf(surface, ground ?? "points");
  const context = canvas.getContext("2d");
  if (!shape || !still || !context) return;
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
