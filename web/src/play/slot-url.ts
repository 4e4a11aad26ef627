// The URL names the slot, as in ?surface=klein&size=15&mode=computer. What it leaves out is as it was last time.

import { translator } from "../i18n/translate";
import { showError } from "../shell/notice";
import { href } from "../shell/router";
import { readStored, writeStored } from "../shell/storage";
import { isCustom, type Surface } from "../surfaces/surfaces";
import messages from "../surfaces/unknown/messages.json";
import type { Listing } from "./grid-game";
import { mode } from "./preferences";
import { MODES, type Slot } from "./saves";

const text = translator(messages);

export const FIRST_SURFACE: Surface = "klein";

function surfaceIn(game: Listing, typed: string | null): string | undefined {
  const name = typed?.trim().toLowerCase() ?? "";
  return game.takesCustom && isCustom(name) ? name : game.surfaces.find((known) => known === name);
}

/** Says so if the URL names a surface that the game lacks. */
export function reportUnknownSurface(game: Listing, query: URLSearchParams): void {
  const name = query.get("surface")?.trim();
  if (!name || surfaceIn(game, name)) return;
  showError(() => text("noSurface", { game: game.title(), name: name.slice(0, 40) }));
}

/** A custom board is named as it was typed: only the rules know its canonical name, and whether it is a board. */
export function slotFrom(game: Listing, query: URLSearchParams): Slot {
  const stored = (name: string) => readStored(`preference/${game.name}/${name}`);
  const wanted = (name: string) => query.get(name)?.toLowerCase() ?? stored(name);
  const surface = surfaceIn(game, wanted("surface")) ?? FIRST_SURFACE;
  const measuredOn = query.has("size") ? surface : (stored("surface") ?? surface);
  return {
    game: game.name,
    surface,
    size: sizeOn(game, surface, { surface: measuredOn, size: Number(wanted("size")) }),
    mode: MODES.find((known) => known === query.get("mode")) ?? mode.peek(),
  };
}

/** A size carries over from one board to another that is measured alike. The rules say which sizes exist. */
export function sizeOn(
  { sizesOn }: Listing,
  surface: string,
  from: Pick<Slot, "surface" | "size">,
): number | undefined {
  const sizes = sizesOn?.(surface);
  const { size = 0 } = from;
  const alike = isCustom(surface) ? surface === from.surface : sizes === sizesOn?.(from.surface);
  return sizes && (alike && Number.isInteger(size) && size > 0 ? size : sizes.usual);
}

export function urlOf({ game, surface, size, mode }: Slot): string {
  return href(game, { surface, ...(size && { size }), mode });
}

export function remember(slot: Slot): void {
  writeStored(`preference/${slot.game}/surface`, slot.surface);
  if (slot.size) writeStored(`preference/${slot.game}/size`, String(slot.size));
  mode.value = slot.mode;
}
