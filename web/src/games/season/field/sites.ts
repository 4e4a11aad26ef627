// A view's sigils, rearranged by site for drawing and picking.
import type { Bell } from "../../../wire/season";
import type { Cell } from "../../critters/board/cells";
import type { Condition, Owner } from "../art/marks";
import { ownerOf, type Sitting } from "../sitting";

interface Sigil {
  player: number;
  owner: Owner;
  condition: Condition;
  /** It failed the last census, and falls if it fails the next. */
  tottering: boolean;
  /** In half-units. */
  captured: number;
}

export interface Site {
  number: number;
  /** The middle of its sigil, which is a corner of four cells. */
  middle: Cell;
  sigil: Sigil | null;
}

export const SIDE = 256;

const CONDITIONS: Record<string, Condition> = { s: "standing", c: "cracked", r: "ruin" };

export function cellOf(index: number): Cell {
  return { y: Math.floor(index / SIDE), x: index % SIDE };
}

export function sitesOf(sitting: Sitting, anchors: number[]): Site[] {
  const { sites, owners, states, captured } = sitting.view.sigils;
  const ages = new Map(sites.map((site, age) => [site, age]));
  return anchors.map(cellOf).map(({ y, x }, number) => {
    const age = ages.get(number) ?? -1;
    const [player, state = ""] = [owners[age], states[age]];
    const sigil = player !== undefined && {
      player,
      owner: ownerOf(sitting, player),
      condition: CONDITIONS[state.toLowerCase()] ?? "ruin",
      tottering: state !== state.toLowerCase(),
      captured: captured[age] ?? 0,
    };
    return { number, middle: { y: y + 1, x: x + 1 }, sigil: sigil || null };
  });
}

export function nearestSite(sites: Site[], { y, x }: Cell): Site {
  const apart = ({ middle }: Site) => Math.hypot(middle.y - y - 0.5, middle.x - x - 0.5);
  return sites.reduce((nearest, site) => (apart(site) < apart(nearest) ? site : nearest));
}

export function middlesOf(sites: Site[], numbers: number[]): Cell[] {
  return numbers.flatMap((number) => sites[number]?.middle ?? []);
}

export function ownSites(sites: Site[]): Site[] {
  return sites.filter(({ sigil }) => sigil?.owner === "own");
}

/** The sites with a bell's verdicts held back, for while it is replayed. */
export function beforeVerdict(sites: Site[], { cracked, falls }: Bell): Site[] {
  return sites.map((site) => {
    const fell = falls.some((fall) => fall.site === site.number);
    if (!site.sigil || (!fell && !cracked.includes(site.number))) return site;
    return { ...site, sigil: { ...site.sigil, condition: fell ? "cracked" : "standing" } };
  });
}
