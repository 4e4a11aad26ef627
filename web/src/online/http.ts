import { pause } from "../play/task";
import { type Refused, refusedWith } from "../rules/refusal";
import type { Failure, Problem } from "../wire/api";

export const API = "/api/v1";

/** The waits between tries. Every request here is safe to repeat. */
const BACKOFF_MS = [500, 1000, 2000, 4000];
const TIMEOUT_MS = 10_000;

/** Stands for silence, or for a proxy's page or JSON in place of the server's. */
const NO_ANSWER = { ok: false, answer: { error: { code: "unavailable", message: "" } } satisfies Failure };

/** Whether the same request may succeed later. */
export function isPassing({ code }: Problem): boolean {
  return code === "unavailable" || code === "rate_limited";
}

export function refusalOf({ code, message }: Problem): Refused {
  return refusedWith(code, message);
}

/** An id for a command. crypto.randomUUID would need a secure context, which a LAN lacks. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");
}

/** Gets a route, or with a body posts to it. Throws a Refused. */
export async function request<Answer>(route: string, signal: AbortSignal, body?: object): Promise<Answer> {
  for (let tries = 0; ; tries++) {
    const { ok, answer } = await attempt(route, body);
    signal.throwIfAborted();
    if (ok) return answer as Answer;
    const { error } = answer as Failure;
    const wait = BACKOFF_MS[tries];
    if (!isPassing(error) || wait === undefined) throw refusalOf(error);
    await pause(wait, signal);
  }
}

async function attempt(route: string, body?: object): Promise<{ ok: boolean; answer: unknown }> {
  try {
    const response = await fetch(API + route, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
    const answer = await response.json();
    return response.ok || typeof answer?.error?.code === "string" ? { ok: response.ok, answer } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}
