// A rules page, as data. The Go tests in internal/lessons prove each plate.
import type { ComponentType } from "preact";
import type { Scene } from "../../board/scene";
import type { Surface } from "../../surfaces/surfaces";
import type { Layout } from "../../wire/diagram";

/** A still diagram, which the rules work out. */
export interface Plate {
  /** The key of its title, and with "Text" of its caption. */
  name: string;
  surface: Surface;
}

interface Chapter<P extends Plate> {
  /** The key of its heading. `points` are keys too. */
  name: string;
  points: readonly string[];
  plates: readonly P[];
}

export interface Book<P extends Plate> {
  chapters: readonly Chapter<P>[];
  /** One for each board, to show what is special about it. */
  boards: readonly P[];
}

/** How a game draws its plates. */
export interface Engraver<P extends Plate> {
  /** A plate as the rules have it, once they have answered. The caption serves a board's section. */
  usePlate: (plate: P) => { layout: Layout; scene: Scene; caption: string } | null;
  Diagram: ComponentType<{ layout: Layout; scene: Scene; label: string }>;
  /** Whether a diagram is taller than wide, which is needed before the rules have loaded. */
  isLong: (plate: P) => boolean;
  /** What a screen reader says of the diagram in a board's section. */
  boardLabel: (surface: string) => string;
}
