import { translate } from "../../i18n/translate";
import type { Listing } from "../../play/grid-game";
import { SURFACES } from "../../surfaces/surfaces";
import { sizesOn } from "./terms/sizes";
import { terms } from "./terms/terms";
import titles from "./titles/messages.json";

export const goListing: Listing = {
  name: "go",
  title: () => translate(titles.name),
  surfaces: SURFACES,
  motif: "capture",
  takesCustom: true,
  sizesOn,
  terms,
};
