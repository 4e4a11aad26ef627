// The runs that a player has asked to post, kept through a sign-in or a failure.
import { readStored, writeStored } from "../../../../shell/storage";
import type { RunRequest } from "../../../../wire/api";

const KEY = "tessera/unsent";
/** Fewer than the server takes at once. */
const MOST = 5;

/** Oldest first. The server judges what they hold. */
export function unsent(): RunRequest[] {
  try {
    const stored: unknown = JSON.parse(readStored(KEY) ?? "[]");
    return Array.isArray(stored) ? stored.filter((run) => Array.isArray(run?.record?.actions)).slice(-MOST) : [];
  } catch {
    return [];
  }
}

/** False if the browser will not keep it. */
export function keepUnsent(run: RunRequest): boolean {
  return writeStored(KEY, JSON.stringify([...allBut(run), run].slice(-MOST)));
}

export function forgetUnsent(run: RunRequest): void {
  writeStored(KEY, JSON.stringify(allBut(run)));
}

function allBut(run: RunRequest): RunRequest[] {
  const text = JSON.stringify(run);
  return unsent().filter((other) => JSON.stringify(other) !== text);
}
