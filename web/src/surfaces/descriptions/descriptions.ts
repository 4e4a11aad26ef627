// Kept apart from the surfaces' names, which every page needs.
import { translator } from "../../i18n/translate";
import type { Surface } from "../surfaces";
import messages from "./messages.json";

const text = translator(messages);

/** A few words on what the surface is like to play on. */
export function teaserText(surface: Surface): string {
  return text(`${surface}Teaser`);
}

/** Where a line goes when it leaves the board, or how a lattice is joined. */
export function gluingText(surface: Surface): string {
  return text(`${surface}Gluing`);
}
