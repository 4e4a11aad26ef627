import { playEffect } from "../../../sound/effects/cue";
import type { View } from "../../../wire/tessera";

export function soundTick(before: View | null, now: View): void {
  if (!before) return;
  if (now.end) playEffect("end");
  if (now.cuts > before.cuts || now.end === "bitten") playEffect("crash");
  else if (now.score > before.score) playEffect("morsel");
}
