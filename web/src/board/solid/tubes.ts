// Curves given thickness.
import { BufferAttribute, BufferGeometry, Vector3 } from "three";
import type { Curve } from "./curves";

export interface Strand {
  /** A single point makes a bead. */
  curve: Curve;
  radius: number;
}

const SIDES = 8;

/** The vertices of a ring, each with how many further on its neighbour is. */
const ROUND = Array.from({ length: SIDES }, (_, side) => {
  const angle = (2 * Math.PI * side) / SIDES;
  return { cos: Math.cos(angle), sin: Math.sin(angle), toNext: ((side + 1) % SIDES) - side };
});

/** The angles from the tube's wall to its tip at which a round end has rings. */
const CAP = [0.5, 1, Math.PI / 2];

/**
 * Round-ended tubes in one geometry. Positions lie on the curves: the vertex shader adds `normal` times
 * `radius`, so that one geometry can be drawn both as a cord and as its wider glow.
 */
export function tubesOf(strands: readonly Strand[]): BufferGeometry {
  const tubes = strands.filter(({ curve }) => curve.length > 0);
  const rings = tubes.reduce((sum, { curve }) => sum + curve.length + 2 * CAP.length, 0);
  const positions = new Float32Array(3 * SIDES * rings);
  const normals = new Float32Array(3 * SIDES * rings);
  const radii = new Float32Array(SIDES * rings);
  const indices = new Uint32Array(6 * SIDES * (rings - tubes.length));
  // A fold rebuilds every tube in every frame, so the loops allocate little.
  const [along, across, aside, normal] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let vertex = 0;
  let index = 0;

  function addRing(point: Vector3, radius: number, lean: number, joined: boolean): void {
    const [wall, tip] = [Math.cos(lean), Math.sin(lean)];
    for (const { cos, sin, toNext } of ROUND) {
      normal
        .copy(along)
        .multiplyScalar(tip)
        .addScaledVector(across, wall * cos)
        .addScaledVector(aside, wall * sin);
      normal.toArray(normals, 3 * vertex);
      point.toArray(positions, 3 * vertex);
      radii[vertex] = radius;
      if (joined) {
        indices[index] = indices[index + 3] = vertex - SIDES;
        indices[index + 1] = vertex + toNext - SIDES;
        indices[index + 2] = indices[index + 4] = vertex + toNext;
        indices[index + 5] = vertex;
        index += 6;
      }
      vertex++;
    }
  }

  for (const { curve, radius } of tubes) {
    const first = vertex;
    across.set(0.31, 0.57, 0.76);
    for (const [i, point] of curve.entries()) {
      along.subVectors(curve[i + 1] ?? point, curve[i - 1] ?? point);
      if (along.lengthSq() === 0) along.set(1, 0, 0);
      along.normalize();
      // Carrying one vector along the curve keeps the rings from twisting.
      aside.crossVectors(along, across.projectOnPlane(along).normalize());
      if (i === 0) for (const lean of CAP.toReversed()) addRing(point, radius, -lean, vertex > first);
      addRing(point, radius, 0, true);
      if (i === curve.length - 1) for (const lean of CAP) addRing(point, radius, lean, true);
    }
  }

  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("radius", new BufferAttribute(radii, 1));
}
