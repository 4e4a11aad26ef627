// The lattices, for a picture or a test that has no rules to ask.
import type { Lattice } from "../../wire/diagram";
import { distance } from "../shapes/vector";

/** The sites of a pattern that repeats every `period`, and the square of a bond's length. */
const PATTERNS: Readonly<Record<string, { period: number; sites: string; bond: number }>> = {
  cubic: { period: 1, sites: "000", bond: 1 },
  diamond: { period: 4, sites: "000 022 202 220 111 133 313 331", bond: 3 },
  laves: { period: 4, sites: "000 123 231 312 222 301 013 130", bond: 2 },
};

/** The piece whose coordinates run from 0 to `most`, less its loose ends. An unknown name has no points. */
export function specimenOf(name: string, most: number): Lattice {
  const { period = 1, sites = "", bond = 0 } = PATTERNS[name] ?? {};
  const range = Array.from({ length: most + 1 }, (_, i) => i);
  const all = range.flatMap((x) => range.flatMap((y) => range.map((z): [number, number, number] => [x, y, z])));
  let places = all.filter((place) => sites.includes(place.map((coordinate) => coordinate % period).join("")));
  for (;;) {
    const neighbours = places.map((a) => places.flatMap((b, i) => (Math.round(distance(a, b) ** 2) === bond ? i : [])));
    const held = places.filter((_, i) => (neighbours[i]?.length ?? 0) >= 2);
    if (held.length === places.length) {
      const bonds = neighbours.flatMap((others, a) => others.filter((b) => b > a).map((b): [number, number] => [a, b]));
      return { places, bonds };
    }
    places = held;
  }
}
