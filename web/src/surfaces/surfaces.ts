import { translator } from "../i18n/translate";
import messages from "./messages.json";

const text = translator(messages);

/** Every surface that some game is played on. Each game lists its own. */
export const SURFACES = ["plane", "cylinder", "torus", "mobius", "klein", "projective", "sphere", "genus2"] as const;
export type Surface = (typeof SURFACES)[number];

export function surfaceNamed(name: string): Surface {
  return SURFACES.find((surface) => surface === name) ?? "plane";
}

export function surfaceText(surface: Surface): string {
  return text(surface);
}

/** The surface's Mid-Autumn name. */
export function festivalText(surface: Surface): string {
  return text(`${surface}Festival`);
}

/** A few words on what the surface is like to play on. */
export function teaserText(surface: Surface): string {
  return text(`${surface}Teaser`);
}

/** Where a line goes when it leaves the board. */
export function gluingText(surface: Surface): string {
  return text(`${surface}Gluing`);
}
