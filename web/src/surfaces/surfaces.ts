import { translator } from "../i18n/translate";
import messages from "./messages.json";

const text = translator(messages);

export const LATTICES = ["cubic", "diamond", "laves"] as const;
export type Lattice = (typeof LATTICES)[number];

/** Every board that some game is played on. Each game lists its own. */
export const SURFACES = [
  "plane",
  "cylinder",
  "torus",
  "mobius",
  "klein",
  "projective",
  "sphere",
  "genus2",
  ...LATTICES,
] as const;
export type Surface = (typeof SURFACES)[number];

export function isLattice(surface: string): surface is Lattice {
  return LATTICES.some((lattice) => lattice === surface);
}

export function surfaceNamed(name: string): Surface {
  return SURFACES.find((surface) => surface === name) ?? "plane";
}

export function surfaceText(surface: Surface): string {
  return text(surface);
}

/** The surface's Mid-Autumn name, or for a lattice that of the game on it. */
export function festivalText(surface: Surface): string {
  return text(isLattice(surface) ? "crystal" : `${surface}Festival`);
}
