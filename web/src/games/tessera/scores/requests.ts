// What the page asks of the leaderboards. docs/leaderboards.md describes the routes.
import { request } from "../../../online/http";
import { explain } from "../../../rules/refusal";
import type { RunReceipt, RunRequest, ScoreQuery, ScoreTable } from "../../../wire/api";
import type { GameRecord } from "../../../wire/game";
import refusals from "./refusals/messages.json";

/** The record behind a row. Its `meta` holds the player's name and the date. */
export function fetchRun(id: string, signal: AbortSignal): Promise<GameRecord> {
  return request(`/runs/${encodeURIComponent(id)}`, signal);
}

export function fetchTable(query: Partial<ScoreQuery>, signal: AbortSignal): Promise<ScoreTable> {
  return request(`/scores?${new URLSearchParams(query)}`, signal);
}

let hasNetwork: boolean | undefined;

/** Whether AT Protocol is switched on. It is remembered, so that a later card can offer to post while offline. */
export async function followsNetwork(signal: AbortSignal): Promise<boolean> {
  hasNetwork ??= (await fetchTable({ source: "network" }, signal)).network !== "off";
  return hasNetwork;
}

export function sendRun(run: RunRequest, signal: AbortSignal): Promise<RunReceipt> {
  return request("/runs", signal, run);
}

/** Why one of these failed, in the page's language. */
export function explainScores(error: unknown): string {
  return explain(error, refusals);
}
