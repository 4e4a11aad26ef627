import { isCustom } from "../../../surfaces/surfaces";

/** Also that of a record which names none. */
export const PLANE_KOMI = 7.5;
/** Enough to settle a tie. */
export const HANDICAP_KOMI = 0.5;
export const KOMIS = [0, HANDICAP_KOMI, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7, PLANE_KOMI, 8.5, 9.5];

// From self-play, which cannot tell the glued surfaces apart: see docs/performance.md.
const GLUED_KOMI = 6.5;
const OTHERS: Record<string, number> = { plane: PLANE_KOMI, cubic: 6.5, diamond: 4.5, laves: 9.5 };

/** The komi to suggest for a game with no handicap. */
export function evenKomi(surface: string): number {
  return isCustom(surface) ? PLANE_KOMI : (OTHERS[surface] ?? GLUED_KOMI);
}
