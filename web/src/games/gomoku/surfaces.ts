export const GOMOKU_SURFACES = ["plane", "cylinder", "torus", "mobius", "klein", "projective", "sphere"] as const;
export type GomokuSurface = (typeof GOMOKU_SURFACES)[number];
