// What a game on a grid tells the shared page. Everything else about it comes from its rules.
import type { Owner, Scene } from "../board/scene";
import type { Surface } from "../surfaces/surfaces";
import type { Layout } from "../wire/diagram";
import type { GameRecord } from "../wire/game";

export interface GridGame {
  /** Its name in records and URLs. */
  name: string;
  title: () => string;
  surfaces: readonly Surface[];
  /** The sizes that the menu offers, and the one that it starts on. A record may have another. */
  sizes: readonly number[];
  usualSize: number;
  seatName: (seat: Owner) => string;
  /** Says how a game ended, for the reasons that its own rules give. */
  explainEnd: (reason: string) => string | null;
  /** Draws one of the game's views. */
  sceneOf: (view: unknown, layout: Layout) => Scene;
  /** The actions that led to a view. */
  historyOf: (view: unknown) => string[];
  /** A short game that shows what is special about a surface. */
  demonstration: (surface: Surface) => GameRecord;
}

export function newRecord(game: string, options: GameRecord["options"], actions: string[] = [], seed = 0): GameRecord {
  return { format: "tabletope/1", game, options, seed, actions };
}

/** The record as it stood after a number of actions. */
export function upTo(record: GameRecord, ply: number): GameRecord {
  const { ending: _, ...unended } = record;
  return { ...unended, actions: record.actions.slice(0, ply) };
}

export function ownerOf(seat: number): Owner {
  return seat === 0 ? 0 : 1;
}
