import { MANIFEST, type Release, VERSION_PREFIX } from "../names";

/** Leaves the page some of the browser's six connections. */
const AT_ONCE = 3;

/** Fills a version's cache, or rejects. What a failed try has fetched is there for the next. */
export async function download({ version, assets, locales }: Release): Promise<void> {
  const cache = await caches.open(VERSION_PREFIX + version);
  const queue = assets.values();
  async function work(): Promise<void> {
    for (const url of queue) {
      if (await cache.match(url, { ignoreVary: true })) continue;
      // A name holds its content's hash, so another version's copy is the same file.
      await cache.put(url, (await caches.match(url, { ignoreVary: true })) ?? (await get(url)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  await cache.put(MANIFEST, await get(MANIFEST));
  // The home page's HTML starts any page. It has no hash, and the server may have moved on meanwhile.
  for (const url of locales.map((locale) => `/${locale}/`)) {
    const page = await get(url);
    if (!(await page.clone().text()).includes(version)) throw new Error(`${url} is of another version`);
    await cache.put(url, page);
  }
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url, { priority: "low" });
  // A redirect would be to some proxy's sign-in page.
  if (!response.ok || response.redirected) throw new Error(`${url} could not be fetched: ${response.status}`);
  return response;
}
