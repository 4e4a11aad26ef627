import { signal } from "@preact/signals";
import { translator } from "../../i18n/translate";
import { notice } from "../../shell/notice";
import type { Layout } from "../../wire/diagram";
import messages from "../messages.json";
import type { Painter } from "./painter";
import { STONES } from "./Stones";

const text = translator(messages);

const men = signal<Painter | null>(null);
let loading: Promise<unknown> | undefined;

/** Null while the painter of men is on its way. A game of stones never loads it. */
export function painterOf(layout: Layout): Painter | null {
  if (layout.ground === "points") return STONES;
  loading ??= import("./men/painter").then(
    ({ MEN }) => {
      men.value = MEN;
    },
    () => {
      notice.value = { text: () => text("noMen"), error: true };
    },
  );
  return men.value;
}
