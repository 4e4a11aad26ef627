// The copy of the app that this device keeps, as the page sees it.
import { effect, signal } from "@preact/signals";
import { locale } from "../i18n/locale";
import { LAST_LOCALE, SERVICE_WORKER } from "./names";

/** A tab can stay open for weeks, and the browser itself looks for a new version only when a page loads. */
const RECHECK_MS = 60 * 60 * 1000;

/** "held" is for a reader who has asked their browser to save data. */
type CopyState = "fetching" | "whole" | "held" | "failed";

export const copyState = signal<CopyState>("fetching");

let keeping = false;
let checked = 0;

/** Fetches the copy, or a newer one. */
export async function fetchCopy(): Promise<void> {
  checked = Date.now();
  try {
    const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    const { installing, waiting, active } = registration;
    copyState.value = active || waiting ? "whole" : "fetching";
    installing?.addEventListener("statechange", () => {
      if (installing.state === "activated") copyState.value = "whole";
      else if (installing.state === "redundant" && !active && copyState.value !== "whole") copyState.value = "failed";
    });
    if (!installing && navigator.onLine) await registration.update();
  } catch {
    if (copyState.value !== "whole") copyState.value = "failed";
  }
}

/** A copy that exists is kept up to date even on Save-Data, or it would be served for ever. */
export async function keepCopy(): Promise<void> {
  if (keeping) return;
  keeping = true;
  effect(() => {
    const tag = new Response(locale.value);
    caches
      .open(LAST_LOCALE)
      .then((cache) => cache.put(LAST_LOCALE, tag))
      .catch(() => undefined); // an address with no language then opens in English
  });
  const recheck = () => copyState.value !== "held" && void fetchCopy();
  addEventListener("online", recheck);
  document.addEventListener("visibilitychange", () => Date.now() - checked > RECHECK_MS && recheck());

  const active = (await navigator.serviceWorker.getRegistration().catch(() => undefined))?.active;
  active?.postMessage("opened");
  if (active) copyState.value = "whole";
  if (active || !savesData()) await fetchCopy();
  else copyState.value = "held";
}

function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return Boolean(connection?.saveData) && !matchMedia("(display-mode: standalone)").matches;
}
