// Men on squares. This painter loads only with a game that has them.
import type { Painter } from "../painter";
import { carry } from "./carry";
import { Aim, Marks } from "./Marks";
import { Pieces } from "./Pieces";
import { planFor } from "./plan";
import { stationsOf } from "./squares";
import "./men.css";

export const MEN: Painter = {
  plan: planFor,
  chevrons: { size: 0.13, stations: stationsOf },
  Pieces,
  Marks,
  Aim,
  carry,
};
