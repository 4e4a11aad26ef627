// The URL names the slot, as in ?surface=klein&size=15&mode=computer. What it leaves out is as it was last time.
import { href } from "../shell/router";
import { readStored, writeStored } from "../shell/storage";
import type { Surface } from "../surfaces/surfaces";
import type { Listing } from "./grid-game";
import { mode } from "./preferences";
import { MODES, type Slot } from "./saves";

const FIRST_SURFACE: Surface = "klein";

export function slotFrom(game: Listing, query: URLSearchParams): Slot & { surface: Surface } {
  const wanted = (name: string) => query.get(name)?.toLowerCase() ?? readStored(`preference/${game.name}/${name}`);
  const size = Number(wanted("size"));
  return {
    game: game.name,
    surface: game.surfaces.find((surface) => surface === wanted("surface")) ?? FIRST_SURFACE,
    // The rules say which sizes exist.
    size: game.sizes && (Number.isInteger(size) && size > 0 ? size : game.sizes.usual),
    mode: MODES.find((known) => known === query.get("mode")) ?? mode.peek(),
  };
}

export function urlOf({ game, surface, size, mode }: Slot): string {
  return href(game, { surface, ...(size && { size }), mode });
}

export function remember(slot: Slot): void {
  writeStored(`preference/${slot.game}/surface`, slot.surface);
  if (slot.size) writeStored(`preference/${slot.game}/size`, String(slot.size));
  mode.value = slot.mode;
}
