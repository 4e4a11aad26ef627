// The worker of the Critters pages. internal/bridge/automaton says what each method does.
import { arcade } from "../../rules/client";

/** Once its signal is aborted a call rejects, whatever the worker goes on to answer. */
export function ask<Result>(method: string, request: unknown, signal: AbortSignal): Promise<Result> {
  return arcade.ask(method, request, signal);
}
