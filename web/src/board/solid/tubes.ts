// Curves given thickness.
import { BufferGeometry, Float32BufferAttribute, Vector3 } from "three";
import type { Curve } from "./curves";

export interface Strand {
  /** A single point makes a bead. */
  curve: Curve;
  radius: number;
}

const SIDES = 8;

/** The angles from the tube's wall to its tip at which a round end has rings. */
const CAP = [0.5, 1, Math.PI / 2];

/**
 * Round-ended tubes in one geometry. Positions lie on the curves: the vertex shader adds `normal` times
 * `radius`, so that one geometry can be drawn both as a cord and as its wider glow.
 */
export function tubesOf(strands: readonly Strand[]): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const radii: number[] = [];
  const indices: number[] = [];

  for (const { curve, radius } of strands) {
    const first = radii.length;
    const across = new Vector3(0.31, 0.57, 0.76);
    for (const [i, point] of curve.entries()) {
      const along = (curve[i + 1] ?? point).clone().sub(curve[i - 1] ?? point);
      if (along.lengthSq() === 0) along.set(1, 0, 0);
      along.normalize();
      // Carrying one vector along the curve keeps the rings from twisting.
      across.projectOnPlane(along).normalize();
      const opening = i === 0 ? CAP.map((angle) => -angle).reverse() : [];
      for (const lean of [...opening, 0, ...(i === curve.length - 1 ? CAP : [])]) {
        const ring = radii.length;
        for (let side = 0; side < SIDES; side++) {
          const outward = across.clone().applyAxisAngle(along, (2 * Math.PI * side) / SIDES);
          normals.push(...outward.multiplyScalar(Math.cos(lean)).addScaledVector(along, Math.sin(lean)));
          positions.push(...point);
          radii.push(radius);
          const here = ring + side;
          const next = ring + ((side + 1) % SIDES);
          if (ring > first) indices.push(here - SIDES, next - SIDES, next, here - SIDES, next, here);
        }
      }
    }
  }

  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("radius", new Float32BufferAttribute(radii, 1));
}
