// Tessera's methods in the arcade worker. internal/bridge/arcade says what each does.
import { arcade } from "../../rules/client";
import type { TesseraFilm, TesseraRequest, TesseraStep } from "../../wire/arcade";
import type { GameRecord } from "../../wire/game";
import type { Figure } from "../../wire/tiling";

function method<Result>(name: string): (request: TesseraRequest, signal: AbortSignal) => Promise<Result> {
  return (request, signal) => arcade.ask(`tessera.${name}`, request, signal);
}

/** Once its signal is aborted a call rejects, whatever the worker goes on to answer. */
export const engine = {
  walls: method<Figure>("walls"),
  daily: method<number>("daily"),
  step: method<TesseraStep>("step"),
  record: method<GameRecord>("record"),
  bot: method<GameRecord>("bot"),
  frames: method<TesseraFilm>("frames"),
};

export type Engine = typeof engine;
