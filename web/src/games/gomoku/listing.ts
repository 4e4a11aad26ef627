import { translate } from "../../i18n/translate";
import type { Listing } from "../../play/grid-game";
import messages from "./messages.json";
import { GOMOKU_SURFACES } from "./surfaces";

export const gomokuListing: Listing = {
  name: "gomoku",
  title: () => translate(messages.name),
  surfaces: GOMOKU_SURFACES,
  sizes: { offered: [9, 13, 15], usual: 15 },
};
