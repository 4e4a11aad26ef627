import { type Locale, locale } from "./locale";

/** One string in every language. `{name}` stands for a value. */
export type Translations = Record<Locale, string>;

type Values = Record<string, string | number>;

export function translate(translations: Translations, values: Values = {}): string {
  return translations[locale.value].replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/**
 * Returns the lookup for one folder's messages.json. A component that calls it follows the language.
 * Each catalog holds all languages and ships with the code that uses it, so switching needs no server.
 */
export function translator<Key extends string>(
  catalog: Record<Key, Translations>,
): (key: Key, values?: Values) => string {
  return (key, values) => translate(catalog[key], values);
}

/** Translates a key that comes from the rules, and so may be missing from the catalog. */
export function lookUp(catalog: Record<string, Translations>, key: string): string | null {
  const translations = catalog[key];
  return translations ? translate(translations) : null;
}
