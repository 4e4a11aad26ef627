/** Also that of a record which names none. */
export const PLANE_KOMI = 7.5;
/** Enough to settle a tie. */
export const HANDICAP_KOMI = 0.5;
export const KOMIS = [0, HANDICAP_KOMI, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7, PLANE_KOMI, 8.5, 9.5];

/** The boards on which self-play finds the plane's komi unfair: see docs/performance.md. */
const FAIRER: Record<string, number> = {};

/** The komi to suggest for a game with no handicap. */
export function evenKomi(surface: string): number {
  return FAIRER[surface] ?? PLANE_KOMI;
}
