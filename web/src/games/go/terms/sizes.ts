import { translator } from "../../../i18n/translate";
import type { Sizes } from "../../../play/grid-game";
import { CHART_SIZES } from "../../../play/stones/chart-sizes";
import { isCustom } from "../../../surfaces/surfaces";
import messages from "./messages.json";

const text = translator(messages);

const SQUARE: Sizes = { offered: [9, 13, 19], usual: 9 };

/** A lattice's size means little to a player, so it goes by its number of points. */
function counted(offered: number[], usual: number, pointsAt: (size: number) => number | undefined): Sizes {
  const measure = (size: number) => {
    const count = pointsAt(size) ?? "?";
    return { label: text("points", { count }), short: String(count) };
  };
  return { offered, usual, measure };
}

const OTHERS: Record<string, Sizes> = {
  genus2: { offered: [5, 7, 9], usual: 7, measure: (size) => ({ label: `${size}×${2 * size}`, short: String(size) }) },
  cubic: counted([3, 4, 5], 4, (size) => size ** 3),
  diamond: counted([2, 3, 4], 2, (size) => ({ 1: 10, 2: 75, 3: 248, 4: 577 })[size]),
  laves: counted([2, 3, 4], 2, (size) => ({ 2: 66, 3: 236, 4: 562 })[size]),
};

export function sizesOn(surface: string): Sizes {
  return isCustom(surface) ? CHART_SIZES : (OTHERS[surface] ?? SQUARE);
}
