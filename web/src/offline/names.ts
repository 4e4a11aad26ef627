// What the page, the service worker and the build must agree on.

export const SERVICE_WORKER = "/service-worker.js";
export const MANIFEST = "/manifest.webmanifest";

/** Begins the name of each version's cache, which is also that of the lock that its open tabs share. */
export const VERSION_PREFIX = "tabletope/version/";

/** The cache, and the key in it, of the language last read. A service worker cannot see the cookie. */
export const LAST_LOCALE = "/last-locale";

/** One version of the app. */
export interface Release {
  version: string;
  /** Every file under /assets, in the order in which to fetch them. */
  assets: string[];
  locales: string[];
  /** The pages' paths. */
  paths: string[];
}
