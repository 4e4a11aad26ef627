// Tessera's methods in the arcade worker. internal/bridge/arcade says what each does.
import { arcade } from "../../rules/client";
import type { TesseraFilm, TesseraRequest, TesseraStep, TesseraTile } from "../../wire/arcade";
import type { GameRecord } from "../../wire/game";
import type { Frame, Request as LabRequest } from "../../wire/lab";

export const engine = {
  tile: arcade.method<TesseraRequest, TesseraTile>("tessera.tile"),
  daily: arcade.method<TesseraRequest, number>("tessera.daily"),
  step: arcade.method<TesseraRequest, TesseraStep>("tessera.step"),
  record: arcade.method<TesseraRequest, GameRecord>("tessera.record"),
  bot: arcade.method<TesseraRequest, GameRecord>("tessera.bot"),
  lab: arcade.method<LabRequest, Frame>("tessera.lab"),
  frames: arcade.method<TesseraRequest, TesseraFilm>("tessera.frames"),
};

export type Engine = typeof engine;
