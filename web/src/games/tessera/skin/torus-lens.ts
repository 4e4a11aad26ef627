import { isTall, type Lens, type Pen, type Size } from "./lens";
import { shade } from "./shade";
import { type Outline, RING, type Spot, TUBE } from "./skin";
import { COS_ELEVATION, ELEVATION, HALF_HEIGHT, HALF_WIDTH, SIN_ELEVATION, TUBE_RADIUS } from "./torus";

const PER_U = (2 * Math.PI) / RING;
const PER_V = (2 * Math.PI) / TUBE;

/** The share of the screen that the doughnut may fill before it is zoomed. */
const FILL = 0.94;

/**
 * The skin on a doughnut, slid so that the aim point faces the viewer.
 *
 * From this height no part that faces the camera hides another. So in place of painting the far side first, only to
 * cover it, the lens leaves it out, and folds what reaches over the horizon onto the horizon.
 */
export class TorusLens implements Lens {
  readonly cell: number;
  /** Where the last spot fell, in pixels, and its normal's part along the line of sight. */
  private x = 0.5;
  private y = 0.5;
  private facing = 0.5;
  /** The pixel at the doughnut's middle, and the step in pixels for one unit to its right. */
  private readonly middle: { x: number; y: number };
  private readonly right: { x: number; y: number };

  constructor(
    private readonly size: Size,
    private readonly aim: Spot,
    zoom: number,
  ) {
    const tall = isTall(size);
    const [across, high] = tall ? [size.height, size.width] : [size.width, size.height];
    const fitted = (FILL / 2) * Math.min(across / HALF_WIDTH, high / HALF_HEIGHT);
    const scale = fitted * zoom;
    // The aim point stays put as the zoom grows, unless that would push the near tube off the screen.
    const aimBelow = Math.max(0, Math.min(SIN_ELEVATION * fitted, (FILL * high) / 2 - TUBE_RADIUS * scale));
    const above = SIN_ELEVATION * scale - aimBelow;
    this.middle = { x: size.width / 2 - (tall ? above : 0), y: size.height / 2 - (tall ? 0 : above) };
    this.right = tall ? { x: 0, y: -scale } : { x: scale, y: 0 };
    this.cell = scale * PER_U;
  }

  shows(u: number, v: number, reach: number): boolean {
    this.project(u, v);
    // The cells of the outer rim are the widest.
    const margin = reach * this.cell * HALF_WIDTH;
    return (
      this.facing > -reach * PER_V &&
      Math.abs(this.x - this.size.width / 2) < this.size.width / 2 + margin &&
      Math.abs(this.y - this.size.height / 2) < this.size.height / 2 + margin
    );
  }

  trace(pen: Pen, outline: Outline): void {
    for (let i = 0; i < outline.length; i += 2) {
      this.project(outline[i] ?? 0, outline[i + 1] ?? 0);
      if (i === 0) pen.moveTo(this.x, this.y);
      else pen.lineTo(this.x, this.y);
    }
  }

  ground(context: CanvasRenderingContext2D, colour: string): void {
    this.inPicture(context, () => {
      context.beginPath();
      context.ellipse(0, 0, 1, SIN_ELEVATION, 0, 0, 2 * Math.PI);
      context.closePath();
      context.lineWidth = 2 * TUBE_RADIUS;
      context.strokeStyle = colour;
      context.stroke();
    });
  }

  light(context: CanvasRenderingContext2D): void {
    this.inPicture(context, () => {
      context.globalCompositeOperation = "source-atop";
      context.drawImage(shade(), -HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT);
    });
  }

  private inPicture(context: CanvasRenderingContext2D, paint: () => void): void {
    const { right, middle } = this;
    context.save();
    context.transform(right.x, right.y, -right.y, right.x, middle.x, middle.y);
    paint();
    context.restore();
  }

  private project(u: number, v: number): void {
    const theta = (u - this.aim.u) * PER_U - Math.PI / 2;
    const phi = (v - this.aim.v) * PER_V + ELEVATION;
    const sinTheta = Math.sin(theta);
    // The normal, and the line of sight, in the plane that cuts the tube here.
    let outward = Math.cos(phi);
    let upward = Math.sin(phi);
    const sightOutward = -sinTheta * COS_ELEVATION;
    this.facing = outward * sightOutward + upward * SIN_ELEVATION;
    if (this.facing < 0) {
      const side = outward * SIN_ELEVATION > upward * sightOutward ? 1 : -1;
      const toUnit = side / Math.sqrt(sightOutward ** 2 + SIN_ELEVATION ** 2);
      outward = SIN_ELEVATION * toUnit;
      upward = -sightOutward * toUnit;
    }
    const fromAxis = 1 + TUBE_RADIUS * outward;
    const right = fromAxis * Math.cos(theta);
    const down = -fromAxis * sinTheta * SIN_ELEVATION - TUBE_RADIUS * upward * COS_ELEVATION;
    this.x = this.middle.x + right * this.right.x - down * this.right.y;
    this.y = this.middle.y + right * this.right.y + down * this.right.x;
  }
}
