import { VERSION_PREFIX } from "../names";

declare const self: ServiceWorkerGlobalScope;

/** Deletes the caches of the other versions that no open tab runs. */
export async function dropUnused(version: string): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(VERSION_PREFIX) && name !== VERSION_PREFIX + version,
  );
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { held = [] } = await navigator.locks.query();
  const running = held.map(({ name }) => name).filter((name) => name?.startsWith(VERSION_PREFIX));
  // A tab that is still loading has yet to say which it runs, and a newer worker's cache has no tab yet.
  if (running.length < tabs.length || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.filter((name) => !running.includes(name)).map((name) => caches.delete(name)));
}
