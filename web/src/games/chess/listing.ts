import { translate } from "../../i18n/translate";
import type { Listing } from "../../play/grid-game";
import titles from "./titles/messages.json";

export const chessListing: Listing = {
  name: "chess",
  title: () => translate(titles.name),
  surfaces: ["plane", "cylinder", "mobius", "torus", "klein", "genus2"],
  motif: "chequered",
};
