// Minpentai's methods in the arcade worker. internal/bridge/arcade says what each does.
import { arcade } from "../../rules/client";
import type { Film, Match, MatchRequest, PreviewRequest, Sandbox, SandboxRequest } from "../../wire/arcade";
import type { GameRecord } from "../../wire/game";
import type { Preview } from "../../wire/minpentai";

export const engine = {
  preview: arcade.method<PreviewRequest, Preview>("minpentai.preview"),
  sandbox: arcade.method<SandboxRequest, Sandbox>("minpentai.sandbox"),
  link: arcade.method<GameRecord, string>("minpentai.link"),
  unlink: arcade.method<string, GameRecord>("minpentai.unlink"),
  film: arcade.method<MatchRequest, Film>("minpentai.film"),
  answers: arcade.method<MatchRequest, string[]>("minpentai.answers"),
  turn: arcade.method<MatchRequest, Match>("minpentai.turn"),
};

export type Engine = typeof engine;
