import { rules } from "../rules/client";
import { href } from "../shell/router";
import type { Request as Board, Survey } from "../wire/topology";

export function survey({ surface, size }: Board, signal: AbortSignal): Promise<Survey> {
  return rules.ask<Survey>("survey", { surface, size }, signal);
}

/** The board in the editor. A colon needs no escaping there, and reads better without. */
export function editorUrl({ surface, size }: Board): string {
  return href("boards", { surface, size }).replace("%3A", ":");
}
