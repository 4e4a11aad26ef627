import { translate } from "../../i18n/translate";
import type { Listing } from "../../play/grid-game";
import titles from "./titles/messages.json";

export const shogiListing: Listing = {
  name: "shogi",
  title: () => translate(titles.name),
  surfaces: ["plane", "torus", "klein", "genus2"],
  motif: "squares",
};
