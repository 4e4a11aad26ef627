import { createContext } from "preact";

/** What a live figure is told of its place on the page. */
interface Stand {
  /** Out of sight, a figure does no work. */
  inSight: boolean;
  fail: (error: unknown) => void;
}

export const StandContext = createContext<Stand>({ inSight: false, fail: () => undefined });
