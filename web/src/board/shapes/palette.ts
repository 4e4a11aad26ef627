import type { Vec } from "./vector";

export type Theme = "moonlit" | "plain";

/** Gives a colour token's red, green and blue, from 0 to 1 in sRGB. The name has no leading dashes. */
export type Palette = (token: string) => Vec;

/** The palette in force at an element. */
export function paletteAt(element: Element): Palette {
  const style = getComputedStyle(element);
  return (token) => parseHex(style.getPropertyValue(`--${token}`));
}

/** Reads #rrggbb, or the #rgb to which a minifier may have shortened it. */
export function parseHex(colour: string): Vec {
  const digits = colour.trim().slice(1);
  const rgb = Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255];
}
