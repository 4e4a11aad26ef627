// The URL names the slot, as in ?surface=klein&size=15&mode=computer. What it leaves out is as it was last time.
import { href } from "../shell/router";
import { readStored, writeStored } from "../shell/storage";
import type { Surface } from "../surfaces/surfaces";
import type { Listing } from "./grid-game";
import { mode } from "./preferences";
import { MODES, type Slot } from "./saves";

const FIRST_SURFACE: Surface = "klein";

export function slotFrom(game: Listing, query: URLSearchParams): Slot & { surface: Surface } {
  const stored = (name: string) => readStored(`preference/${game.name}/${name}`);
  const wanted = (name: string) => query.get(name)?.toLowerCase() ?? stored(name);
  const surface = game.surfaces.find((known) => known === wanted("surface")) ?? FIRST_SURFACE;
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
  return sizes && (sizes === sizesOn?.(from.surface) && Number.isInteger(size) && size > 0 ? size : sizes.usual);
}

export function urlOf({ game, surface, size, mode }: Slot): string {
  return href(game, { surface, ...(size && { size }), mode });
}

export function remember(slot: Slot): void {
  writeStored(`preference/${slot.game}/surface`, slot.surface);
  if (slot.size) writeStored(`preference/${slot.game}/size`, String(slot.size));
  mode.value = slot.mode;
}
