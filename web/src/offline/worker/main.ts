// The service worker. Each version of the app has a worker and a cache of its own: see docs/web.md.
import type { Release } from "../names";
import { answer } from "./answer";
import { download } from "./download";
import { dropUnused } from "./drop-unused";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

// It need not wait for the older tabs to close, since it serves them their own files.
self.addEventListener("install", (event) => event.waitUntil(download(RELEASE).then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Each tab says when it has opened, which is when an older one may have gone.
self.addEventListener("message", (event) => event.waitUntil(dropUnused(RELEASE.version)));

self.addEventListener("fetch", (event) => {
  const response = answer(event.request, RELEASE);
  if (response) event.respondWith(response);
});

async function takeOver(): Promise<void> {
  await self.clients.claim();
  for (const tab of await self.clients.matchAll({ type: "window" })) tab.postMessage(RELEASE.version);
  await dropUnused(RELEASE.version);
}
