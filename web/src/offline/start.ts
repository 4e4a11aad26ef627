import { holdVersion, ownVersion } from "./version";

/** On a first visit, the page's own files come first. */
const DELAY_MS = 2000;

/** Plain HTTP has no service worker, and watch mode no version. */
export function canWorkOffline(): boolean {
  try {
    return Boolean(ownVersion() && navigator.serviceWorker && navigator.locks);
  } catch {
    return false; // a browser that forbids storage may refuse even the question
  }
}

export function startOffline(): void {
  if (!canWorkOffline()) return;
  holdVersion();
  const keep = () => import("./copy").then(({ keepCopy }) => keepCopy()).catch(() => undefined); // the next visit tries again
  addEventListener("load", () => setTimeout(keep, navigator.serviceWorker.controller ? 0 : DELAY_MS));
}
