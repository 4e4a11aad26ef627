import { signal } from "@preact/signals";

/** Each language's name for itself. */
export const LOCALE_NAMES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" } as const;

export type Locale = keyof typeof LOCALE_NAMES;

export const LOCALES = Object.keys(LOCALE_NAMES) as Locale[];

export function isLocale(tag: string | undefined): tag is Locale {
  return LOCALES.some((known) => known === tag);
}

/** The language of the page. The router sets it from the URL. */
export const locale = signal<Locale>("en");
