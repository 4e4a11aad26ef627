import type { Owner } from "../../board/scene";
import type { Count } from "../../wire/diagram";

/** Who is ahead once komi is added, or null if nobody is. */
export function leadOf({ black, white, komi }: Count): { seat: Owner; margin: number } | null {
  const ahead = black - white - komi;
  return ahead === 0 ? null : { seat: ahead > 0 ? 0 : 1, margin: Math.abs(ahead) };
}
