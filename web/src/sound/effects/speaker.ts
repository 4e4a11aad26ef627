import { openOutput } from "../output";
import { effects } from "../settings";
import { type Effect, sound } from "./recipes";

/** The same sound twice within this time would only be louder. */
const SPACING_MS = 90;

const lastHeard = new Map<Effect, number>();

export function speak(effect: Effect): void {
  const now = performance.now();
  if (effects.value === "off" || now - (lastHeard.get(effect) ?? -SPACING_MS) < SPACING_MS) return;
  const context = openOutput();
  if (!context) return;
  lastHeard.set(effect, now);
  sound(context, effect);
}
