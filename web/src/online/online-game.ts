// What a game tells the lobby and the room, which know no game themselves.
import type { ComponentType } from "preact";
import type { CreateRequest, TimeControl } from "../wire/api";
import type { GameRecord } from "../wire/game";
import type { Room, Seen } from "./room/room";

export type Options = GameRecord["options"];

/** What a table was opened with. */
export interface Terms {
  game: string;
  options: Options;
  clock: TimeControl | null;
}

/** The part of a new table that depends on its game. */
export type Choices = Omit<CreateRequest, "id" | "game" | "visibility" | "waitMs"> & { options: Options };

export interface FieldsProps {
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export interface MatchProps {
  room: Room;
  seen: Seen;
}

export interface ReplayProps {
  id: string;
  round: string;
  record: GameRecord;
}

export interface RoomViews {
  Match: ComponentType<MatchProps>;
  Replay: ComponentType<ReplayProps>;
}

export interface OnlineGame {
  /** Its name in records and URLs. */
  name: string;
  title: () => string;
  /** A few words for each of a table's terms. */
  describe: (terms: Terms) => string[];
  /** A sentence for someone who is invited and has never played. */
  Introduction: ComponentType<{ options: Options }>;
  Picture: ComponentType<{ options: Options; large?: boolean }>;
  firstChoices: () => Choices;
  /** Works out the options that the choices stand for, if they are not those themselves. */
  settle?: (options: Options, signal: AbortSignal) => Promise<Options>;
  Fields: ComponentType<FieldsProps>;
  /** What only a private table may choose. */
  PrivateFields?: ComponentType<FieldsProps>;
  /** Whether a finished round is analysed on a page of its own, and not in its replay. */
  hasAnalysisPage?: boolean;
  /** Fetched only once there is a game to show. */
  loadRoom: () => Promise<RoomViews>;
}
