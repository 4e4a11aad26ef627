// URLs are /<locale>/<path>?<query>. Changing the locale or the query leaves the page mounted.
import { batch, signal } from "@preact/signals";
import { isLocale, type Locale, locale } from "../i18n/locale";
import { address, onTravel, pushAddress, replaceAddress } from "./address";

export const path = signal("");
export const query = signal(new URLSearchParams());

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function here(): URL {
  return new URL(location.origin + address());
}

function readLocation(): void {
  const { pathname, searchParams } = here();
  const [first, ...rest] = pathname.split("/").filter(Boolean);
  const pageTag = document.documentElement.lang; // the server's choice, for a missing page with no locale
  batch(() => {
    if (isLocale(first)) locale.value = first;
    else if (isLocale(pageTag)) locale.value = pageTag;
    path.value = isLocale(first) ? rest.join("/") : pathname;
    query.value = searchParams;
  });
}

export function href(to: string, parameters: Record<string, string | number> = {}): string {
  const search = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  return `/${locale.value}/${to}${search.toString() && `?${search}`}`;
}

export function navigate(url: string): void {
  if (url !== address()) pushAddress(url);
  readLocation();
  scrollTo(0, 0);
}

/** Changes the URL without adding to the history. */
export function replaceUrl(url: string): void {
  replaceAddress(url);
  readLocation();
}

export function switchLocale(to: Locale): void {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs a secure context, which a LAN lacks
  document.cookie = `locale=${to}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
  const { search } = here();
  replaceUrl(`/${to}/${path.value.replace(/^\//, "")}${search}`);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.hash || link.origin !== location.origin) return;
  if (!isLocale(link.pathname.split("/")[1])) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

export function startRouter(): void {
  readLocation();
  onTravel(readLocation);
  addEventListener("click", followLink);
}
