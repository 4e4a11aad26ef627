import { signal } from "@preact/signals";
import { translator } from "../../i18n/translate";
import { fetched } from "../../offline/version";
import { showError } from "../../shell/notice";
import type { Layout } from "../../wire/diagram";
import messages from "../messages.json";
import type { Painter } from "./painter";
import { CHARTED_STONES, CUSTOM_STONES, STONES } from "./Stones";

const text = translator(messages);

const men = signal<Painter | null>(null);
let asked = false;

async function loadMen(): Promise<void> {
  asked = true;
  try {
    men.value = (await fetched(import("./men/painter"))).MEN;
  } catch {
    showError(() => text("notLoaded"));
  }
}

/** Null while the painter of men is on its way. A game of stones never loads it. */
export function painterOf(layout: Layout): Painter | null {
  if (layout.custom) return CUSTOM_STONES;
  if (layout.ground === "points") return layout.chartHeight < layout.height ? CHARTED_STONES : STONES;
  if (!asked) void loadMen();
  return men.value;
}
