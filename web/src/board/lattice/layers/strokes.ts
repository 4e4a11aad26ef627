// SVG paths for a layer. Each draws many like things, since a lattice has thousands.
import type { Offset } from "../../flat/cover";
import type { Bond, Link } from "./stack";

const middle = ({ x, y }: Offset) => `${(x + 0.5).toFixed(2)} ${(y + 0.5).toFixed(2)}`;

export function linesOf(bonds: readonly Bond[]): string {
  return bonds.map(([a, b]) => `M${middle(a)}L${middle(b)}`).join("");
}

/** Strokes of no length, which round or square ends make into dots. */
export function dotsOf(sites: readonly Offset[]): string {
  return sites.map((site) => `M${middle(site)}h0`).join("");
}

/** A triangle at the far end of each link, pointing up or down as the link does. */
export function tipsOf(links: readonly Link[], size: number): string {
  return links
    .map(({ to, rising }) => {
      const rise = rising ? size : -size;
      return `M${middle(to)}m0 ${-rise}l${size} ${1.7 * rise}h${-2 * size}z`;
    })
    .join("");
}

export function bondsOf(links: readonly Link[]): Bond[] {
  return links.map(({ from, to }) => [from, to]);
}
