import type { Scene } from "../../board/scene";
import type { Layout } from "../../wire/diagram";
import type { Described } from "../grid-game";

/** A game in which two sides take turns to place stones. */
export interface StoneGame extends Described {
  /** Draws one of the game's views. */
  sceneOf: (view: unknown, layout: Layout) => Scene;
}
