// The worker of the Critters pages. internal/bridge/automaton says what each method does.
import { connect } from "../../rules/client";

const worker = connect("critters");

/** Once its signal is aborted a call rejects, whatever the worker goes on to answer. */
export function ask<Result>(method: string, request: unknown, signal: AbortSignal): Promise<Result> {
  return worker.ask(method, request, signal);
}
