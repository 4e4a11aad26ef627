// The stones of a scene, and the faint one that a pick would place.
import { Group, type InstancedMesh } from "three";
import type { Owner } from "../scene";
import { matrixOf } from "./frames";
import { fill, instanced, type Look, ORDER } from "./look";
import type { Standing } from "./standing";
import { stonewareOf } from "./stoneware";

export class Stones extends Group {
  private readonly sets: { owner: Owner; faint: boolean; mesh: InstancedMesh }[];

  constructor(cells: number, look: Look) {
    super();
    this.sets = ([0, 1] as const).flatMap((owner) => {
      const { geometry, solid, faint } = stonewareOf(owner, look);
      return [
        { owner, faint: false, mesh: instanced(geometry, solid, ORDER.solid, cells) },
        { owner, faint: true, mesh: instanced(geometry, faint, ORDER.preview, cells) },
      ];
    });
    this.add(...this.sets.map(({ mesh }) => mesh));
  }

  show(standing: readonly Standing[]): void {
    for (const { owner, faint, mesh } of this.sets) {
      const stones = standing.filter((one) => !one.piece.art && one.piece.owner === owner && one.faint === faint);
      fill(
        mesh,
        stones.map(({ frame, scale }) => matrixOf(frame, scale)),
      );
    }
  }
}
