import { translator } from "../i18n/translate";
import messages from "./messages.json";

const text = translator(messages);

export const LATTICES = ["cubic", "diamond", "laves"] as const;
type Lattice = (typeof LATTICES)[number];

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
/** "custom" stands for every board of the user's own, in words and pictures. A record needs its whole name. */
export type Surface = (typeof SURFACES)[number] | "custom";

/** Whether a name, as it was typed, is meant for a custom board. The rules judge the rest of it. */
export function isCustom(name: string): boolean {
  return /^\s*custom\s*:/i.test(name.normalize("NFKC"));
}

export function isLattice(surface: string): surface is Lattice {
  return LATTICES.some((lattice) => lattice === surface);
}

export function surfaceNamed(name: string): Surface {
  return SURFACES.find((surface) => surface === name) ?? (isCustom(name) ? "custom" : "plane");
}

export function surfaceText(surface: Surface): string {
  return text(surface);
}

/** The surface's Mid-Autumn name, or for a lattice that of the game on it. */
export function festivalText(surface: Surface): string {
  return text(isLattice(surface) ? "crystal" : `${surface}Festival`);
}
