// Commands that have had no answer. They outlast a reload, so that they are sent again under the same ids.
import { readForTab, writeForTab } from "../shell/storage";
import type { ClientMessage } from "../wire/api";

const KEY = "outbox";

export function loadOutbox(): ClientMessage[] {
  try {
    const messages = JSON.parse(readForTab(KEY) ?? "[]");
    return Array.isArray(messages) ? messages : [];
  } catch {
    return [];
  }
}

/** Without storage they are still sent again after a reconnection. */
export function storeOutbox(messages: ClientMessage[]): void {
  writeForTab(KEY, JSON.stringify(messages));
}
