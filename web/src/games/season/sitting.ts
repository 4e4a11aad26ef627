// One season as this tab knows it: the host's snapshot, and the rules' view inside it.
import { translator } from "../../i18n/translate";
import type { Room, Seen } from "../../online/room/room";
import { isolated } from "../../online/wording";
import type { Season } from "../../wire/api";
import type { View } from "../../wire/season";
import type { Owner } from "./art/marks";
import messages from "./messages.json";

const text = translator(messages);

export interface Sitting extends Seen {
  season: Season;
  view: View;
}

export interface SeasonProps {
  room: Room;
  sitting: Sitting;
}

/** The longest that a fast season waits for friends. */
export const GATHERING_MS = 600_000;

/** Null for a match that is no season. */
export function sittingOf(seen: Seen): Sitting | null {
  const { season, view } = seen.match;
  return season ? { ...seen, season, view: view as View } : null;
}

/** The season's own second at this moment. */
export function secondOf({ season, at }: Sitting): number {
  const elapsedMs = Math.min(season.elapsedMs + performance.now() - at, season.lengthMs);
  return Math.max(0, Math.floor((elapsedMs * season.speed) / 1000));
}

/** The real time from the snapshot to one of the season's seconds. */
export function msUntil({ season }: Sitting, second: number): number {
  return (second * 1000) / season.speed - season.elapsedMs;
}

export function titleOf({ season }: Sitting): string {
  return text(season.fast ? "fastSeason" : "longSeason", { number: season.number });
}

export function playerName({ season }: Sitting, player: number): string {
  return player < 0 ? text("simulated", { number: -player }) : isolated(season.names[player] ?? "");
}

export function ownerOf({ match }: Sitting, player: number): Owner {
  if (player === match.seat) return "own";
  return player < 0 ? "simulated" : "person";
}

/** From half-units, as the rules count it. */
export function weightText(weight: number): string {
  return String(weight / 2);
}
