import type { Imported, Snapshot } from "../wire/bridge";
import { Refused } from "./refusal";

/** The game of a file, for a page that offers no choice among several. */
export function onlyGame({ snapshot, error, games }: Imported): Snapshot {
  if (snapshot && games.length === 1) return snapshot;
  throw new Refused(error ?? { code: "many_records", message: "the file holds more than one game", index: null });
}
