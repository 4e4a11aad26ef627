// The stones of a scene, and the faint one that a pick would place.
import { type BufferGeometry, Group, InstancedMesh, type Material, MathUtils, type Matrix4 } from "three";
import type { Cell, Owner, Scene } from "../scene";
import { type Frame, matrixOf } from "./frames";
import { type Look, ORDER } from "./look";
import { stonewareOf } from "./stoneware";

const SETTLE_MS = 280;

export class Stones extends Group {
  private readonly sets: { owner: Owner; placed: InstancedMesh; previews: InstancedMesh }[];
  private pieces: Scene["pieces"] | undefined;
  /** When each stone that is still settling arrived. */
  private readonly arrivals = new Map<Cell, number>();

  constructor(
    private readonly frames: readonly Frame[],
    look: Look,
  ) {
    super();
    const instanced = (geometry: BufferGeometry, material: Material, order: number): InstancedMesh => {
      const mesh = new InstancedMesh(geometry, material, frames.length);
      mesh.renderOrder = order;
      mesh.frustumCulled = false;
      this.add(mesh);
      return mesh;
    };
    this.sets = ([0, 1] as const).map((owner) => {
      const { geometry, solid, faint } = stonewareOf(owner, look);
      return {
        owner,
        placed: instanced(geometry, solid, ORDER.solid),
        previews: instanced(geometry, faint, ORDER.preview),
      };
    });
  }

  /** With `animate`, stones that were not in the scene before settle into place. */
  show(scene: Scene, hovered: Cell | null, animate: boolean): void {
    for (const cell of scene.pieces.keys()) {
      if (animate && this.pieces?.has(cell) === false) this.arrivals.set(cell, performance.now());
    }
    this.pieces = scene.pieces;
    this.place(performance.now());

    const offered = [...new Set([hovered ?? -1, ...scene.marks.pending])].filter((cell) => scene.targets.has(cell));
    const matrices = offered.flatMap((cell) => this.frames[cell] ?? []).map((frame) => matrixOf(frame));
    for (const { owner, previews } of this.sets) fill(previews, scene.preview?.owner === owner ? matrices : []);
  }

  /** Moves the settling stones on to a time, and says whether any has further to go. */
  advance(now: number): boolean {
    if (this.arrivals.size === 0) return false;
    for (const [cell, arrival] of this.arrivals) {
      if (now >= arrival + SETTLE_MS) this.arrivals.delete(cell);
    }
    this.place(now);
    return this.arrivals.size > 0;
  }

  private place(now: number): void {
    for (const { owner, placed } of this.sets) {
      const matrices: Matrix4[] = [];
      for (const [cell, piece] of this.pieces ?? []) {
        const frame = this.frames[cell];
        if (!frame || piece.owner !== owner) continue;
        // It lands large and springs to size, which looks the same on both faces.
        const left = 1 - MathUtils.clamp((now - (this.arrivals.get(cell) ?? -Infinity)) / SETTLE_MS, 0, 1);
        matrices.push(matrixOf(frame, 1 + 0.5 * left * left * (2.5 * left - 1.5)));
      }
      fill(placed, matrices);
    }
  }
}

function fill(mesh: InstancedMesh, matrices: readonly Matrix4[]): void {
  for (const [i, matrix] of matrices.entries()) mesh.setMatrixAt(i, matrix);
  mesh.count = matrices.length;
  mesh.visible = matrices.length > 0;
  mesh.instanceMatrix.needsUpdate = true;
}
