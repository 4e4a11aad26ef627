import { paint } from "./paint";
import { paletteAt, type Theme } from "./palette";
import { Raster } from "./raster";
import { type Patch, shapeOf } from "./shapes";
import { type Motif, type Still, stillOf } from "./stills";

/** The most samples along a side: enough to smooth the largest picture on a dense screen. */
const MAX_SAMPLES = 1440;

/** Paints a canvas so many pixels across, a step at a time. */
export type Developer = (canvas: HTMLCanvasElement, size: number) => Generator<void>;

export async function developerOf(surface: string, motif: Motif, theme: Theme): Promise<Developer | undefined> {
  const still = stillOf(surface, motif);
  if (still) {
    const shape = await patchFor(surface, still);
    return shape && ((canvas, size) => develop(canvas, size, shape, still, theme));
  }
  const lattices = await import("../lattice/picture").catch(() => undefined);
  return lattices && ((canvas, size) => lattices.develop(canvas, size, surface, theme));
}

/** The two-holed shape has no formula, and its code loads only if it is pictured. */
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
