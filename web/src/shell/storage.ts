// What the browser keeps. Keys and values are a released format: see docs/web.md.
import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "tabletope/v1/";

/** Null if nothing is stored, or the browser forbids storage. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** False if the browser is full or forbids storage. */
export function writeStored(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Copies what would not open out of harm's way, before something new takes its key. */
export function setAside(key: string): void {
  writeStored(`damaged/${key}`, readStored(key) ?? "");
}

/** As `readStored`, of what outlasts a reload but belongs to this tab alone. */
export function readForTab(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** With null, forgets it. False if the browser forbids storage. */
export function writeForTab(key: string, value: string | null): boolean {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Calls back with each key that another tab writes, until the returned function is called. */
export function onStoredElsewhere(callback: (key: string) => void): () => void {
  const listener = ({ key }: StorageEvent) => key?.startsWith(PREFIX) && callback(key.slice(PREFIX.length));
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A choice that lasts between visits. Until the user makes one, nothing is stored. */
export function preference<Value extends string | number>(
  name: string,
  choices: readonly Value[],
  initial: Value,
): Signal<Value> {
  const key = `preference/${name}`;
  let kept = choices.find((choice) => String(choice) === readStored(key)) ?? initial;
  const value = signal(kept);
  effect(() => {
    if (value.value !== kept) writeStored(key, String(value.value));
    kept = value.value;
  });
  return value;
}
