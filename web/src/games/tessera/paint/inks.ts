const NAMES = [
  ...(["tile-0", "tile-1", "tile-2", "tile-3", "wall", "trodden"] as const),
  ...(["snake", "markings", "eye", "outline", "food", "pellet", "joint", "closing", "ghost"] as const),
];

export type Inks = Record<(typeof NAMES)[number], string>;

/** The theme's colours at an element. */
export function inksAt(element: Element): Inks {
  const style = getComputedStyle(element);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--tessera-${name}`)])) as Inks;
}
