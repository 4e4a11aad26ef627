import type { TesseraTile } from "../../../wire/arcade";
import type { Scene } from "../scene";
import { closeOn, leadOf } from "../skin/camera";
import { FlatLens } from "../skin/flat-lens";
import { isTall, type Lens, type Size } from "../skin/lens";
import { CELLS, RING, type Spot, shortWay, TUBE } from "../skin/skin";
import { TorusLens } from "../skin/torus-lens";
import { Brush } from "./brush";
import { paintTiles, paintWarnings } from "./ground";
import { type Inks, inksAt } from "./inks";
import { paintMorsels, paintPointer } from "./morsels";
import { paintSnake } from "./snake";

export interface Look {
  view: "torus" | "flat";
  zoom: number;
  /** For reduced motion: nothing pulses, and the flat view shows the whole board and stays put. */
  still: boolean;
}

/** More pixels than this cost a phone its smoothness, and cannot be seen in motion. */
const MOST_DENSITY = 2;
const SETTLED = 0.002;

/** Paints scenes on a canvas, through a camera that follows the snake. */
export class Painter {
  private readonly context: CanvasRenderingContext2D | null;
  private readonly inks: Inks;
  private readonly density = Math.min(devicePixelRatio, MOST_DENSITY);
  private aim: Spot | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: Size,
    private readonly tile: TesseraTile,
  ) {
    this.context = canvas.getContext("2d");
    this.inks = inksAt(canvas);
    canvas.width = Math.round(size.width * this.density);
    canvas.height = Math.round(size.height * this.density);
  }

  /** `ms` is the time since the last frame. False once the camera has come to rest. */
  paint(scene: Scene, look: Look, ms: number): boolean {
    const { context } = this;
    if (!context) return false;
    const goal = leadOf(scene.head, scene.heading);
    this.aim = closeOn(this.aim ?? goal, goal, ms);

    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(this.density, this.density);
    const lens = this.lensOn(this.aim, look, context);
    const brush = new Brush(context, lens, this.inks);
    const pulse = look.still ? 1 : scene.pulse;
    lens.ground(context, this.inks["tile-0"]);
    context.lineJoin = "bevel";
    context.lineCap = "butt";
    paintTiles(brush, scene, this.tile);
    context.lineJoin = context.lineCap = "round";
    paintWarnings(brush, scene, pulse);
    paintMorsels(brush, scene);
    paintSnake(brush, scene, pulse);
    paintPointer(brush, scene);
    context.globalAlpha = 1;
    lens.light(context);

    const left = shortWay(this.aim, goal);
    return Math.hypot(left.u, left.v) > SETTLED;
  }

  private lensOn(aim: Spot, { view, zoom, still }: Look, context: CanvasRenderingContext2D): Lens {
    if (view === "torus") return new TorusLens(this.size, aim, zoom);
    if (!still) return new FlatLens(this.size, aim, zoom);
    let { width, height } = this.size;
    if (isTall(this.size)) {
      context.transform(0, -1, 1, 0, 0, height);
      [width, height] = [height, width];
    }
    const wholeBoard = Math.min(width / RING, height / TUBE) / Math.sqrt((width * height) / CELLS);
    return new FlatLens({ width, height }, { u: RING / 2, v: TUBE / 2 }, wholeBoard);
  }
}
