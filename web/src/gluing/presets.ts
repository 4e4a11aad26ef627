import type { Request as Board } from "../wire/topology";

export const PRESETS = {
  cube: { surface: "custom:1n-5s.1e-2w.1s-6n.1w-4e.2n-5e.2e-3w.2s-6e.3n-5n.3e-4w.3s-6s.4n-5w.4s-6w", size: 5 },
  ell: { surface: "custom:1n-2s.1e-1w.1s-2n.2e-3w.2w-3e.3n-3s", size: 7 },
  pants: { surface: "custom:1n-3n.1e-2w.1w-4e.2e-3w.3e-4w", size: 7 },
  crossCaps: { surface: "custom:1nx2n.1e-2w.1sx1w.2ex2s", size: 9 },
  pillow: { surface: "custom:1n-2n.1e-2w.1s-2s.1w-2e", size: 9 },
  bottle: { surface: "custom:1n-1s.1ex1w", size: 11 },
} as const satisfies Record<string, Board>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
