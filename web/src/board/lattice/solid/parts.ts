// The balls, sticks and signs that show a position.
import type { Vector3 } from "three";
import type { Cell, Scene } from "../../scene";
import type { Theme } from "../../shapes/palette";
import { crossedOut, litChain } from "../../study/chains";
import { aimOf, bondOwner, layersFrom, ringedNeighbours, type Slice } from "../crystal";
import { type Body, POINT } from "./body";

/** What changes while a lattice is on show. */
export interface Showing {
  scene: Scene;
  hovered: Cell | null;
  slice: Slice;
  /** Whether all but the current layer is faint, and cannot be picked. */
  sliced: boolean;
  faded: boolean;
}

/** The numbers by which the shader knows them. */
export const SHAPES = { smooth: 0, mooncake: 1, rabbit: 2, ring: 3, square: 4, cross: 5 } as const;

/** A ball drawn out from one place to another, which for all but a stick is the same place. */
export interface Part {
  from: Vector3;
  to: Vector3;
  radius: number;
  shape: keyof typeof SHAPES;
  token: string;
  opacity: number;
  /** How much of its opacity it loses at the very back. */
  fade: number;
}

const STONES = [
  { shape: "mooncake", token: "stone-dark" },
  { shape: "rabbit", token: "stone-light" },
] as const;

const TOKENS = {
  moonlit: { point: "square-light", bond: "board", chains: ["man-dark-trim", "stone-light"] },
  plain: { point: "board", bond: "rule", chains: ["stone-dark", "stone-light"] },
} as const;

/** In a stone's radii. */
const STICKS = { bond: 0.075, lit: 0.16, chain: 0.27 };

/** The opacity of a sliced lattice: in the layer, next to it, and beyond. */
const SLICED = { stone: [1, 0.36, 0.18], point: [1, 0.36, 0.11] };
const FADE = { stone: 0.48, point: 0.88 };
const FAINT = 0.55;

/** Parts in the same place are listed in the order of drawing. `scaleOf` gives the size of a stone that is settling. */
export function partsOf(body: Body, showing: Showing, theme: Theme, scaleOf: (cell: Cell) => number): Part[] {
  const { crystal, centres, stone } = body;
  const { scene, hovered, slice, sliced, faded } = showing;
  const { pieces, study } = scene;
  const tokens = TOKENS[theme];
  const aim = aimOf(scene, hovered);
  const chain = litChain(scene, hovered);
  const [chained, liberties, crossed] = [new Set(chain.stones), new Set(chain.liberties), new Set(crossedOut(scene))];
  const ringed = ringedNeighbours(crystal, scene, aim);
  const lit = new Set([aim, ...(crystal.neighbours[aim ?? -1] ?? []), ...chained, ...liberties]);

  /** What is lit, or lies in the slice, never fades. */
  function presence(cells: readonly Cell[], weight: "stone" | "point"): Pick<Part, "opacity" | "fade"> {
    if (cells.every((cell) => lit.has(cell))) return { opacity: 1, fade: 0 };
    const away = cells.map((cell) => (sliced ? Math.min(layersFrom(crystal, slice, cell), 2) : 0));
    const opacity = away.reduce((product, layers) => product * (SLICED[weight][layers] ?? 0), 1) ** (1 / cells.length);
    return { opacity, fade: faded && !(sliced && away.includes(0)) ? FADE[weight] : 0 };
  }

  function partsAt(centre: Vector3, cell: Cell): Part[] {
    const piece = pieces.get(cell);
    const land = study?.territory.get(cell);
    const seen = presence([cell], piece || land !== undefined ? "stone" : "point");
    const parts: Part[] = [];
    const add = (shape: Part["shape"], token: string, size: number, opacity = 1) =>
      parts.push({
        from: centre,
        to: centre,
        radius: size * stone,
        shape,
        token,
        ...seen,
        opacity: opacity * seen.opacity,
      });
    const offered = scene.targets.has(cell) && (cell === hovered || scene.marks.pending.includes(cell));
    const standing = piece ?? (offered ? scene.preview : null);
    if (liberties.has(cell)) add("smooth", "mark-path", 1.5 * POINT);
    else if (!piece && land === undefined) add("smooth", ringed.includes(cell) ? "accent" : tokens.point, POINT);
    if (standing) {
      const { shape, token } = STONES[standing.owner];
      add(shape, token, scaleOf(cell), piece && !study?.dead.has(cell) ? 1 : FAINT);
    }
    if (land !== undefined) add("square", STONES[land].token, 0.42);
    if (crossed.has(cell)) add("cross", "mark-last", 0.7);
    if (chained.has(cell)) add("ring", "mark-path", 1.2);
    else if (ringed.includes(cell)) add("ring", "accent", piece ? 1.2 : 0.7);
    return parts;
  }

  function stickOf([a, b]: readonly [Cell, Cell]): Part[] {
    const [start, end] = [centres[a], centres[b]];
    if (!start || !end) return [];
    const owner = bondOwner(scene, a, b);
    const breathes = (chained.has(a) && liberties.has(b)) || (chained.has(b) && liberties.has(a));
    const highlight = breathes ? "mark-path" : a === aim || b === aim ? "accent" : undefined;
    const [token, thickness] =
      owner !== undefined
        ? [tokens.chains[owner], STICKS.chain]
        : [highlight ?? tokens.bond, highlight ? STICKS.lit : STICKS.bond];
    // A stick runs only between the surfaces of its balls, so that it can be drawn over the farther one.
    const inset = (cell: Cell) => ((pieces.has(cell) ? 1 : POINT) * stone) / start.distanceTo(end);
    const [from, to] = [start.clone().lerp(end, inset(a)), end.clone().lerp(start, inset(b))];
    const { opacity, fade } = presence([a, b], owner === undefined ? "point" : "stone");
    const strength = study?.dead.has(a) && owner !== undefined ? FAINT : 1;
    return [{ from, to, radius: thickness * stone, shape: "smooth", token, opacity: strength * opacity, fade }];
  }

  return [...centres.flatMap(partsAt), ...crystal.bonds.flatMap(stickOf)];
}
