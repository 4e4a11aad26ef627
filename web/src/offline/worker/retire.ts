// Watch mode's service worker. It removes the one that a release left at the same address, which would hide every edit.
import { VERSION_PREFIX } from "../names";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire(): Promise<void> {
  await self.registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith(VERSION_PREFIX)) await caches.delete(name);
  for (const tab of await self.clients.matchAll({ type: "window" })) void tab.navigate(tab.url);
}
