// Which cell a ray means, and from where a cell can be seen.
import { Box3, type BufferGeometry, Ray, Sphere, Triangle, Vector3 } from "three";
import type { Cell, Piece } from "../scene";
import { FACES, type Frame, matrixOf, STONE_THICKNESS, stanceOf } from "./frames";
import { indicesOf } from "./mesh";

interface Hit {
  cell: Cell;
  distance: number;
}

/** A cell's part of the mesh. Rays that miss its bounds skip its triangles. */
interface Tile {
  frame: Frame;
  bounds: Sphere;
  triangles: Triangle[];
}

const UNIT_BALL = new Sphere(new Vector3(), 1);
/** What most men cover, whichever way they point. */
const MAN_BOX = new Box3(new Vector3(-0.75, -0.75, 0), new Vector3(0.75, 0.75, 1));

/** A cell is seen too much on edge when the cosine between its normal and the line of sight is less. */
const GRAZING = 0.3;

/** Directions spread evenly over the sphere, on a golden spiral. */
const DIRECTIONS = Array.from({ length: 160 }, (_, i) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (i + 0.5) / 80), i * Math.PI * (3 - Math.sqrt(5))),
);

export class Picker {
  private readonly tiles: Tile[];
  private readonly buried = new Map<Cell, boolean>();

  /** `eyeAt` gives the place of a camera that looks from a direction. */
  constructor(
    mesh: BufferGeometry,
    frames: readonly Frame[],
    private readonly eyeAt: (direction: Vector3) => Vector3,
  ) {
    const positions = mesh.getAttribute("position");
    const vertices = Array.from({ length: positions.count }, (_, i) => new Vector3().fromBufferAttribute(positions, i));
    this.tiles = frames.map((frame, cell) => {
      const corners = indicesOf(mesh, cell, frames.length).flatMap((index) => vertices[index] ?? []);
      const triangles = Array.from(
        { length: corners.length / 3 },
        (_, i) => new Triangle(...corners.slice(3 * i, 3 * i + 3)),
      );
      const bounds = new Sphere().setFromPoints(corners);
      bounds.radius *= 1.01;
      return { frame, bounds, triangles };
    });
  }

  /**
   * The cell of the nearest piece or face on the ray. Through a see-through surface the ray also reaches
   * the point of a buried cell, which no turn of the camera would uncover, if it is aimed at that point.
   */
  pick(ray: Ray, pieces: Iterable<[Cell, Piece]>, seeThrough: boolean): Cell | null {
    const hits = [...this.piecesOn(ray, pieces), ...this.facesOn(ray)].sort((a, b) => a.distance - b.distance);
    const nearest = hits[0]?.cell ?? null;
    if (nearest === null || !seeThrough) return nearest;
    let best = nearest;
    for (const { cell } of hits) {
      if (this.miss(ray, cell) < Math.min(1, this.miss(ray, best) - 0.02) && this.isBuried(cell)) best = cell;
    }
    return best;
  }

  /** Whether the cell's point is uncovered from `eye`, and not nearly edge on. */
  sees(eye: Vector3, cell: Cell): boolean {
    const frame = this.tiles[cell]?.frame;
    if (!frame) return false;
    const ray = new Ray(eye).lookAt(frame.centre);
    return Math.abs(ray.direction.dot(frame.front)) > GRAZING && this.pick(ray, [], false) === cell;
  }

  /** A direction from which the cell is seen: square on, and near `current`, as far as may be. */
  vantage(cell: Cell, current: Vector3): Vector3 | undefined {
    const frame = this.tiles[cell]?.frame;
    if (!frame) return undefined;
    const merit = (direction: Vector3): number =>
      Math.abs(direction.dot(frame.front)) + 0.3 * direction.dot(current) + 0.4 * direction.dot(frame.centre);
    return [frame.front, frame.front.clone().negate(), ...DIRECTIONS]
      .sort((a, b) => merit(b) - merit(a))
      .find((direction) => this.sees(this.eyeAt(direction), cell));
  }

  /** Whether the shape covers both faces of a cell, looked at square on. */
  isBuried(cell: Cell): boolean {
    const frame = this.tiles[cell]?.frame;
    if (frame && !this.buried.has(cell)) {
      const isOpen = (side: number): boolean =>
        this.sees(frame.centre.clone().addScaledVector(frame.front, side), cell);
      this.buried.set(cell, !isOpen(3) && !isOpen(-3));
    }
    return this.buried.get(cell) ?? false;
  }

  /** How far the ray passes from a cell's point, in stone radii. */
  private miss(ray: Ray, cell: Cell): number {
    const frame = this.tiles[cell]?.frame;
    return frame ? ray.distanceToPoint(frame.centre) / frame.radius : Infinity;
  }

  private *facesOn(exact: Ray): Generator<Hit> {
    // A ray aimed exactly at a vertex could slip between its triangles by rounding.
    const ray = new Ray(exact.origin.clone().add({ x: 1e-7, y: 3e-7, z: 7e-7 }), exact.direction);
    const point = new Vector3();
    for (const [cell, { bounds, triangles }] of this.tiles.entries()) {
      if (!ray.intersectsSphere(bounds)) continue;
      for (const { a, b, c } of triangles) {
        if (ray.intersectTriangle(a, b, c, false, point)) yield { cell, distance: point.distanceTo(ray.origin) };
      }
    }
  }

  private *piecesOn(ray: Ray, pieces: Iterable<[Cell, Piece]>): Generator<Hit> {
    for (const [cell, { art }] of pieces) {
      const frame = this.tiles[cell]?.frame;
      if (!frame || this.miss(ray, cell) > 2) continue;
      const bodies = art
        ? FACES.map((face) => stanceOf(frame, face, 0))
        : [matrixOf(frame).scale(new Vector3(1, 1, STONE_THICKNESS))];
      for (const toWorld of bodies) {
        const local = ray.clone().applyMatrix4(toWorld.clone().invert());
        const point = art
          ? local.intersectBox(MAN_BOX, new Vector3())
          : local.intersectSphere(UNIT_BALL, new Vector3());
        if (point) yield { cell, distance: point.applyMatrix4(toWorld).distanceTo(ray.origin) };
      }
    }
  }
}
