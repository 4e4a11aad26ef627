import { type ReadonlySignal, signal } from "@preact/signals";
import type { Translations } from "./translate";

type Catalog = Record<string, Translations>;

/** Words that the first paint need not wait for. It is empty until they have loaded, and stays so if they cannot. */
export function lateCatalog(loading: Promise<{ default: Catalog }>): ReadonlySignal<Catalog> {
  const catalog = signal<Catalog>({});
  loading.then(
    (module) => (catalog.value = module.default),
    () => undefined,
  );
  return catalog;
}
