// A board's form at any share of the way from flat to folded.
import { type BufferGeometry, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { Bending, stretchAt } from "./bending";
import { boundsOf } from "./chart";
import { type Form, formWith } from "./form";
import { framesOf, STONE_RADIUS } from "./frames";
import { type Grid, patchThrough, writeFronts } from "./grid";
import { gridOf } from "./mesh";

const UPRIGHT = new Quaternion();
const UPSIDE_DOWN = new Quaternion(0, 0, 1, 0);

export class Folding {
  private readonly bending: Bending;
  /** Every form that this gives has the same mesh, which is true only of the latest. */
  private readonly mesh: BufferGeometry;

  constructor(private readonly folded: Form) {
    this.bending = new Bending(folded.layout, gridOf(folded.mesh, folded.chart));
    this.mesh = folded.mesh.clone();
  }

  /**
   * The sheet turns as it opens, so as to end square on to a camera with the turn `facing`, the same way up as the
   * flat view. That leaves the camera itself to the user.
   */
  formAt(share: number, facing: Quaternion, flipped: boolean): Form {
    const { folded, bending, mesh } = this;
    if (share === 1) return folded;
    const grid = bending.at(share);
    const at = patchThrough(grid);
    const whenFlat = facing.clone().multiply(flipped ? UPSIDE_DOWN : UPRIGHT);
    const turn = whenFlat.multiply(bending.attitude.clone().invert()).slerp(UPRIGHT, MathUtils.smoothstep(share, 0, 1));
    transform(grid, new Matrix4().makeRotationFromQuaternion(turn));
    const { outline, middle, radius } = boundsOf(at);
    transform(grid, new Matrix4().makeTranslation(middle.negate()).premultiply(scaling(1 / radius)));

    const [positions, normals] = [mesh.getAttribute("position"), mesh.getAttribute("normal")];
    positions.array.set(grid.points);
    writeFronts(grid, normals.array);
    positions.needsUpdate = normals.needsUpdate = true;

    const chart = { ...folded.chart, at, outline };
    // Not by the room that each has, or stones would shrink whenever the sheet passed through itself.
    const flat = STONE_RADIUS * bending.cellSize;
    const radii = folded.frames.map((frame) => MathUtils.lerp(flat, frame.radius, stretchAt(share)) / radius);
    return formWith(folded.layout, chart, framesOf(chart, radii), mesh);
  }
}

function scaling(factor: number): Matrix4 {
  return new Matrix4().makeScale(factor, factor, factor);
}

function transform({ points }: Grid, matrix: Matrix4): void {
  const point = new Vector3();
  for (let i = 0; i < points.length; i += 3) point.fromArray(points, i).applyMatrix4(matrix).toArray(points, i);
}
