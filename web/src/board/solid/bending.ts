// The way from a flat board to its shape. Blending places would crumple the sheet, so this blends how much of
// the shape's curve is used: a small patch round the board's centre is nearly flat, and is magnified to full size.
import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { Layout } from "../../wire/diagram";
import { cropped, type Grid, patchThrough } from "./grid";
import { isTurned } from "./lie";

const { smoothstep } = MathUtils;

/** The share of the shape that is taken to be flat. */
const LEAST = 0.001;

/** These are rolled into a tube, and then bent round. The others curl both ways at once. */
const TUBES = ["torus", "klein"];

/** How much of the flat board's square grid has given way to the shape's own proportions. */
export function stretchAt(share: number): number {
  return smoothstep(share, 0, 0.4);
}

export class Bending {
  /** The turn from a flat board that faces +z, with y up, to this one. */
  readonly attitude: Quaternion;
  /** The side of a cell of the flat board. */
  readonly cellSize: number;
  private readonly turned: boolean;
  private readonly centre: Float64Array;
  /** What makes the magnified patch, which is stretched or skewed, into a board of square cells. */
  private readonly squaring: Float64Array;

  constructor(
    private readonly layout: Layout,
    private readonly shape: Grid,
  ) {
    const { width, height } = layout;
    const { columns, rows } = shape;
    this.turned = isTurned(layout);
    this.centre = cropped(shape, 0, 0);
    const skewed = this.curled(LEAST, LEAST);
    const at = patchThrough({ ...shape, points: skewed });
    const right = new Vector3(...at(1, 0.5)).sub(new Vector3(...at(0, 0.5)));
    const up = new Vector3(...at(0.5, 0)).sub(new Vector3(...at(0.5, 1)));
    const front = right.clone().cross(up);
    this.cellSize = Math.sqrt(front.length() / (width * height));
    // The midline that will run round the ring keeps its direction.
    if (this.turned) right.crossVectors(up, front);
    else up.crossVectors(front, right);
    const basis = new Matrix4().makeBasis(right.normalize(), up.normalize(), front.normalize());
    this.attitude = new Quaternion().setFromRotationMatrix(basis);
    this.squaring = skewed.map((value, i) => {
      const corner = Math.floor(i / 3);
      const x = ((corner % (columns + 1)) / columns - 0.5) * width;
      const y = (0.5 - Math.floor(corner / (columns + 1)) / rows) * height;
      return this.cellSize * (x * right.getComponent(i % 3) + y * up.getComponent(i % 3)) - value;
    });
  }

  /** The sheet at a share of the way from flat to folded, with the board's centre at the origin. */
  at(share: number): Grid {
    const tube = TUBES.includes(this.layout.surface);
    const bend = smoothstep(share, tube ? 0.4 : 0, 1);
    const roll = smoothstep(share, 0, tube ? 0.6 : 1);
    const points = this.curled(Math.max(bend, LEAST), Math.max(roll, LEAST));
    const { squaring } = this;
    const square = 1 - stretchAt(share);
    for (let i = 0; i < points.length; i++) points[i] = (points[i] ?? 0) + square * (squaring[i] ?? 0);
    return { ...this.shape, points };
  }

  /** Uses a share `bend` of the spine, the midline that runs round the ring, and `roll` of each rib across it. */
  private curled(bend: number, roll: number): Float64Array {
    const { shape, turned, centre } = this;
    const spine = turned ? cropped(shape, 0, bend) : cropped(shape, bend, 0);
    const points = turned ? cropped(shape, roll, bend) : cropped(shape, bend, roll);
    for (let i = 0; i < points.length; i++) {
      const onSpine = spine[i] ?? 0;
      points[i] = (onSpine - (centre[i] ?? 0)) / bend + ((points[i] ?? 0) - onSpine) / roll;
    }
    return points;
  }
}
