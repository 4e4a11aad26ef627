// The men's pictures, painted side by side on one texture.
import { CanvasTexture, type Texture } from "three";
import type { Art, Layer } from "../scene";
import type { Look } from "./look";

const SLOT_PIXELS = 192;

/** The side of a slot in a picture's units. The margin keeps a neighbour from bleeding in from afar. */
export const SLOT_SIZE = 108;

type Pen = CanvasRenderingContext2D;

/** The colour of a token as a drawing names it, with its dashes. */
function inkOf(look: Look, token: string): string {
  const channels = look.palette(token.slice(2)).map((share) => Math.round(255 * share));
  return `rgb(${channels.join()})`;
}

function paintLayer(pen: Pen, layer: Layer, look: Look): void {
  if (layer.fill) pen.fillStyle = inkOf(look, layer.fill);
  if ("glyph" in layer) {
    pen.font = `bold ${layer.size}px ${look.glyphFont}`;
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(layer.glyph);
    pen.fillText(layer.glyph, 0, layer.y + (above - below) / 2);
    return;
  }
  const path = new Path2D(layer.path);
  if (layer.fill) pen.fill(path);
  if (layer.stroke) {
    pen.strokeStyle = inkOf(look, layer.stroke);
    pen.lineWidth = layer.strokeWidth ?? 1;
    pen.stroke(path);
  }
}

export class Atlas {
  /** A uniform each: the texture, and how many slots it has along a side. */
  readonly pictures: { value: Texture | null } = { value: null };
  readonly side = { value: 1 };
  private arts: Art[] = [];

  constructor(private readonly look: Look) {}

  /** Counted along the rows from the top left. The picture must have been stocked. */
  slotOf(art: Art): number {
    return this.arts.findIndex(({ id }) => id === art.id);
  }

  /** Paints a new texture if any of the pictures is new. */
  stock(arts: readonly Art[]): void {
    if (arts.every((art) => this.slotOf(art) >= 0)) return;
    this.arts = [...new Map([...this.arts, ...arts].map((art) => [art.id, art])).values()];
    this.side.value = Math.ceil(Math.sqrt(this.arts.length));
    this.pictures.value?.dispose();
    this.pictures.value = Object.assign(new CanvasTexture(this.paint(this.side.value)), {
      flipY: false,
      premultiplyAlpha: true,
      anisotropy: 4,
    });
  }

  private paint(side: number): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = side * SLOT_PIXELS;
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) return canvas;
    pen.lineCap = pen.lineJoin = "round";
    pen.textAlign = "center";
    const scale = SLOT_PIXELS / SLOT_SIZE;
    for (const [slot, { layers }] of this.arts.entries()) {
      const [column, row] = [slot % side, Math.floor(slot / side)];
      pen.setTransform(scale, 0, 0, scale, (column + 0.5) * SLOT_PIXELS, (row + 0.5) * SLOT_PIXELS);
      for (const layer of layers) paintLayer(pen, layer, this.look);
    }
    return canvas;
  }
}
