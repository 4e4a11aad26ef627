// The rules page of chess or shogi, as data. The Go tests in internal/lessons prove each plate.
import type { Surface } from "../../surfaces/surfaces";

/** A still diagram, which the rules work out. */
export interface Plate {
  /** The key of its title, and with "Text" of its caption. */
  name: string;
  surface: Surface;
  /** A FEN or SFEN. Without it, the usual start. */
  start?: string;
  /** An action to make, and to show the route of. */
  play?: string;
  /** The square of a man whose moves to show. */
  select?: string;
  /** Claims that the game is then over, for this reason. */
  ends?: string;
}

export interface Chapter {
  /** The key of its heading. `points` are keys too. */
  name: string;
  points: readonly string[];
  plates: readonly Plate[];
}

export interface Book {
  chapters: readonly Chapter[];
  /** One for each surface, with a move across its seams. */
  boards: readonly Plate[];
}
