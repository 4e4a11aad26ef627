// What a game on a grid tells the shared page. Everything else about it comes from its rules.
import type { ComponentChildren, ComponentType } from "preact";
import type { Owner } from "../board/scene";
import type { Motif } from "../board/shapes/stills";
import type { Format } from "../rules/client";
import type { Surface } from "../surfaces/surfaces";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import type { GameRecord } from "../wire/game";
import type { MenGame } from "./men/men-game";

/** All that the lobby needs, and so none of the game's art. */
export interface Listing {
  /** Its name in records and URLs. */
  name: string;
  title: () => string;
  surfaces: readonly Surface[];
  /** Whether it is also played on boards of the user's own. */
  takesCustom?: boolean;
  /** What the pictures of its surfaces show, if not gomoku. */
  motif?: Motif;
  /** Boards that are measured alike share one object. */
  sizesOn?: (surface: string) => Sizes;
  terms?: Terms;
}

/** The sizes that the menu offers, and the one that it starts on. A record may have another. */
export interface Sizes {
  offered: readonly number[];
  usual: number;
  /** Says how large a board is, if it is not that many by that many. */
  measure?: (size: number) => { label: string; short: string };
}

export type Options = GameRecord["options"];

/** What players choose beside the board, such as a handicap. A draft of them is not yet fit for a record. */
export interface Terms {
  /** The options of a first game on a surface, beside its board. */
  usualOn: (surface: string) => Options;
  /** The draft for a game like one with the given options. What they leave open follows the draft's surface. */
  draftOf: (options: Options) => Options;
  /** Turns a draft, with a surface and size, into a record's options. */
  settle: (draft: Options, signal: AbortSignal) => Promise<Options>;
  describe: (options: Options) => string[];
  Fields: ComponentType<TermsProps>;
}

export interface TermsProps {
  draft: Options;
  onChange: (draft: Options) => void;
  /** Whether it is for a table, where the seats are drawn by lot. */
  online?: boolean;
}

/** What every game words for itself, whether it is played with stones or with men. */
export interface Described extends Listing {
  seatName: (seat: Owner) => string;
  /** Where a line goes when it leaves the board. */
  gluingText: (surface: Surface) => string;
  /** Says how a game ended, for the reasons that its own rules give. */
  explainEnd: (reason: string, end?: Snapshot) => string | null;
  /** A short game that shows what is special about a surface. */
  demonstration: (surface: Surface) => GameRecord;
  /** The format in which other programs keep its games. */
  format?: Format;
  /** A link that takes the position at the end of a record to another page. */
  PositionLink?: ComponentType<{ record: GameRecord }>;
  /** Choices of how it looks. */
  Preferences?: ComponentType;
}

type Phrase = "begin" | "played" | "typeMove" | "typeMoveLabel" | "demonstrate" | "demonstratePlane";

export interface GridGame extends Described {
  /** Whether its men move. If so it is drawn from a snapshot's tableau, and may be seen from either side. */
  hasMen: boolean;
  /** How they are drawn and named, if so. */
  men?: Pick<MenGame, "pieceOf" | "figureName">;
  /** Whether it can be drawn from a server's view, with no replay. */
  drawsView?: boolean;
  hasLessons?: boolean;
  /** Whether a game on this device may be resigned. */
  resigns?: boolean;
  /** What the players are doing, while that is something else than moving. */
  interlude?: (snapshot: Snapshot) => string | null;
  /** `played` takes a `side` and an `action`. */
  say: (phrase: Phrase, values?: Record<string, string>) => string;
  movesOf: (snapshot: Snapshot) => WrittenMove[];
  SeatIcon: ComponentType<{ seat: Owner }>;
  Board: ComponentType<GridBoardProps>;
}

export interface WrittenMove {
  seat: Owner;
  /** Empty for a reply that shares the number of the move before. */
  number: string;
  text: string;
  /** The sentence that reports it, if it is no ordinary move. */
  told?: string;
  /** Whether it is of a line being tried, and was never played. */
  tried?: boolean;
}

export interface GridBoardProps {
  layout: Layout;
  snapshot: Snapshot;
  /** Whether a move may be made now. */
  open: boolean;
  flipped: boolean;
  /** The action to suggest. */
  hint?: string | null;
  /** An action that has been made, and that the snapshot does not show yet. */
  sent?: string | null;
  /** Whether both players are at this device. */
  together?: boolean;
  /** Whether the reader is in a game against a person online, and so may have no help from the engine. */
  unaided?: boolean;
  /** The action may be illegal, so that the rules can say why. Players who are together may add the reply. */
  onMove: (action: string, reply?: string) => void;
  /** The buttons under the board, which give way while a move awaits confirmation. */
  children: ComponentChildren;
}

/** What the views of all these games have in common. */
export interface GridView {
  history: string[];
  legal: string[];
}

export function newRecord(game: string, options: Options, actions: string[] = [], seed = 0): GameRecord {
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
