// Minpentai's methods in the arcade worker. internal/bridge/arcade says what each does.
import { arcade } from "../../rules/client";
import type { Film, Match, MatchRequest, PreviewRequest, Sandbox, SandboxRequest } from "../../wire/arcade";
import type { GameRecord } from "../../wire/game";
import type { Preview } from "../../wire/minpentai";

function method<Argument, Result>(name: string): (argument: Argument, signal: AbortSignal) => Promise<Result> {
  return (argument, signal) => arcade.ask(`minpentai.${name}`, argument, signal);
}

/** Once its signal is aborted a call rejects, whatever the worker goes on to answer. */
export const engine = {
  preview: method<PreviewRequest, Preview>("preview"),
  sandbox: method<SandboxRequest, Sandbox>("sandbox"),
  link: method<GameRecord, string>("link"),
  unlink: method<string, GameRecord>("unlink"),
  film: method<MatchRequest, Film>("film"),
  answers: method<MatchRequest, string[]>("answers"),
  turn: method<MatchRequest, Match>("turn"),
};

export type Engine = typeof engine;
