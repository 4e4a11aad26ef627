// This tab's link to the server, and the guest behind it.

import { effect, signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { lateCatalog } from "../i18n/late-catalog";
import { explain, Refused } from "../rules/refusal";
import { showError } from "../shell/notice";
import { readStored, writeStored } from "../shell/storage";
import type { Session, SessionRequest } from "../wire/api";
import { API, request } from "./http";
import { Live } from "./live";

const refusals = lateCatalog(import("./refusals/messages.json"));

export const live = new Live(
  () =>
    new ReconnectingSocket(`${location.origin.replace(/^http/, "ws")}${API}/live`, [], {
      // The spread keeps a restarted server from being met by every tab at once.
      minReconnectionDelay: 300 + 500 * Math.random(),
      reconnectionDelayGrowFactor: 1.6,
      maxReconnectionDelay: 8000,
      connectionTimeout: 10_000,
    }),
);

addEventListener("online", () => live.wake());
document.addEventListener("visibilitychange", () => document.hidden || live.wake());

// A browser never says why a socket failed. If none has opened, a sign-in with no name finds out harmlessly
// whether the server refuses this origin.
const stopDiagnosing = effect(() => {
  if (live.link.value !== "lost" || live.guest.value !== undefined) return;
  stopDiagnosing();
  request("/session", new AbortController().signal, {}).catch((error) => isCrossOrigin(error) && report(error));
});

function isCrossOrigin(error: unknown): error is Refused {
  return error instanceof Refused && error.refusal.code === "cross_origin";
}

const NAME_KEY = "preference/name";

/** What is in the name field. */
export const typedName = signal(readStored(NAME_KEY) ?? "");

/** Makes sure that there is a guest with the typed name, and renews its cookie. */
export async function signIn(signal: AbortSignal): Promise<void> {
  const { guest } = await request<Session>("/session", signal, {
    name: typedName.value.trim(),
  } satisfies SessionRequest);
  writeStored(NAME_KEY, guest?.name ?? "");
  // Even a socket that knew a guest may have lost it since, to a cleared or expired cookie.
  live.reconnect();
}

export function explainOnline(error: unknown): string {
  return explain(error, refusals.value);
}

export function report(error: unknown): void {
  // Only the server's own words name the --origin that its host should give.
  const detail = isCrossOrigin(error) ? error.message : undefined;
  showError(() => explainOnline(error), detail);
}
