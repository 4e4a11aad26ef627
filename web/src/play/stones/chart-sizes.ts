import type { Sizes } from "../grid-game";

/** The sides of a custom board's charts. Any number of charts has room for these. */
export const CHART_SIZES: Sizes = { offered: [5, 7, 9], usual: 9 };
