// Which version of the app this tab runs, and whether the server has moved on.

import { signal } from "@preact/signals";
import { readForTab, writeForTab } from "../shell/storage";
import { SERVICE_WORKER, VERSION_PREFIX } from "./names";

const RELOADED_FROM = "reloaded-from";
const TIMEOUT_MS = 8000;

/** Set once a newer version is whole on this device. */
export const outdated = signal(false);

/** Empty in watch mode. */
export function ownVersion(): string {
  return document.documentElement.dataset.version ?? "";
}

/** Keeps this version's files for as long as the tab is open, and listens for a newer one. */
export function holdVersion(): void {
  const forEver = () => new Promise(() => undefined);
  // It is refused only where storage is, and there no files are kept.
  navigator.locks.request(VERSION_PREFIX + ownVersion(), { mode: "shared" }, forEver).catch(() => undefined);
  navigator.serviceWorker.onmessage = ({ data }) => {
    outdated.value = data !== ownVersion();
  };
}

/** A tag that holds the server's version, or null if the server cannot be reached. */
export async function askServer(): Promise<string | null> {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  const response = await fetch(SERVICE_WORKER, options).catch(() => null);
  return response?.ok ? (response.headers.get("ETag") ?? "") : null;
}

/** For when a file of the app has failed to load: with no offline copy, an upgrade of the server takes this tab's away. */
export async function reloadIfUpgraded(): Promise<void> {
  const tag = await askServer();
  if (!tag || tag.includes(ownVersion())) return;
  // Without storage nothing would stop a loop of reloads, so the page's own message stands.
  if (readForTab(RELOADED_FROM) !== ownVersion() && writeForTab(RELOADED_FROM, ownVersion())) location.reload();
}

/** Passes on the import of a chunk, and looks for an upgrade if it fails. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  loading.catch(reloadIfUpgraded);
  return loading;
}
