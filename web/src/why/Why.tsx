// "Why?" for any page with a board. Its code comes after the first paint.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { GridGame } from "../play/grid-game";
import { useImport } from "../ui/useImport";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";

/** What a board shows. The path is drawn on the board that has the very same `layout`. */
export interface Moment {
  layout: Layout;
  /** Its record's last move is the one explained. */
  snapshot: Snapshot;
  flipped: boolean;
}

export type WhyProps = Moment & { game: GridGame };

export interface DisclosureProps extends WhyProps {
  /** The page keeps it, since the panel moves to another parent when the screen is turned. */
  opened: Signal<boolean>;
}

const load = () => import("./Disclosure");

/** A button, and the panel that it opens. A page has at most one. */
export function Why(props: DisclosureProps): JSX.Element | null {
  const { module } = useImport(load);
  return module && <module.Disclosure {...props} />;
}
