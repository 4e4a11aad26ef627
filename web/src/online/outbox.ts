// Commands that have had no answer. They outlast a reload, so that they are sent again under the same ids.
import type { ClientMessage } from "../wire/api";

const KEY = "tabletope/v1/outbox";

export function loadOutbox(): ClientMessage[] {
  try {
    const messages = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    return Array.isArray(messages) ? messages : [];
  } catch {
    return [];
  }
}

export function storeOutbox(messages: ClientMessage[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(messages));
  } catch {
    // Without storage they are still sent again after a reconnection.
  }
}
