import { translate } from "../../i18n/translate";
import type { Listing, Sizes } from "../../play/grid-game";
import { CHART_SIZES } from "../../play/stones/chart-sizes";
import { isCustom } from "../../surfaces/surfaces";
import messages from "./messages.json";
import { GOMOKU_SURFACES } from "./surfaces";

const SIZES: Sizes = { offered: [9, 13, 15], usual: 15 };

export const gomokuListing: Listing = {
  name: "gomoku",
  title: () => translate(messages.name),
  surfaces: GOMOKU_SURFACES,
  takesCustom: true,
  sizesOn: (surface) => (isCustom(surface) ? CHART_SIZES : SIZES),
};
