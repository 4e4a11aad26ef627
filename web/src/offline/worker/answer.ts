import { fits } from "../../shell/path-pattern";
import { LAST_LOCALE, MANIFEST, type Release, VERSION_PREFIX } from "../names";

/** How long a server may take over an address that can be answered without it. */
const PATIENCE_MS = 3000;

/** Answers for the app's files and pages. All else, such as the API and signing in, is left to the browser. */
export function answer(request: Request, { version, locales, paths }: Release): Promise<Response> | null {
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return null;
  const cacheName = VERSION_PREFIX + version;
  const kept = async (url: string, where: MultiCacheQueryOptions = { cacheName }) =>
    (await caches.match(url, { ...where, ignoreVary: true }).catch(() => undefined)) ?? fetch(request);

  if (pathname.startsWith("/assets/")) return kept(pathname, {}); // an older tab's are in an older cache
  if (pathname === MANIFEST) return kept(MANIFEST);
  if (request.mode !== "navigate") return null;

  const parts = pathname.split("/").filter(Boolean);
  const locale = locales.find((tag) => tag === parts[0]);
  const path = parts.slice(locale ? 1 : 0).join("/");
  const known = paths.some((pattern) => fits(path, pattern));
  if (locale) {
    const page = () => kept(`/${locale}/`);
    return known ? page() : serverOr(request, page); // a newer version may have that page
  }
  return known
    ? serverOr(request, async () => Response.redirect(`/${(await lastLocale()) ?? locales[0]}/${path}${search}`))
    : null;
}

async function serverOr(request: Request, otherwise: () => Promise<Response>): Promise<Response> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), late]);
  return response && response.status < 500 ? response : otherwise();
}

async function lastLocale(): Promise<string | undefined> {
  return (await caches.match(LAST_LOCALE, { cacheName: LAST_LOCALE }))?.text();
}
