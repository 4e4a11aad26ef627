// A finding as the views draw it.
import type { Chain, Gate, PathStep, Piece, Scene } from "../board/scene";
import type { GridGame } from "../play/grid-game";
import type { Man } from "../wire/diagram";
import type { Crossing, Explanation, Finding } from "../wire/why";

/** Whether its paths are the bonds of a chain or territory, and not one line. */
export function isBonded({ kind }: Finding): boolean {
  return kind === "capture" || kind === "atari" || kind === "chain" || kind === "territory";
}

/** A line's crossings are all needed to follow it. A chain's, of which there may be dozens, come in no order. */
export function numberedOf(finding: Finding): Crossing[] {
  return finding.crossings?.slice(0, isBonded(finding) ? 2 : undefined) ?? [];
}

export function isRoute({ ways }: Finding): boolean {
  return ways !== undefined;
}

/** A territory's paths only hold its picture together, so of them just the crossings are drawn. */
export function isDrawn({ kind, crossings = [] }: Finding, [first]: readonly PathStep[] = []): boolean {
  return (
    kind !== "territory" || crossings.some(({ leaves }) => leaves.cell === first?.cell && leaves.toward === first.to)
  );
}

/** Each numbered crossing's two ends. */
function gatesOf(finding: Finding): Gate[] {
  return numberedOf(finding).flatMap(({ leaves, returns }, i) =>
    [leaves, returns].map(({ cell, toward }) => ({ cell, toward, number: i + 1 })),
  );
}

function chainOf({ kind, stones = [], liberties }: Finding): Chain | null {
  // The points of a territory hold no stones to ring.
  return kind === "territory" || stones.length === 0 ? null : { stones, liberties: liberties ?? [] };
}

/** Lays a finding over a scene, in place of its own lines. Captured stones come back, faint. */
export function traced(finding: Finding): (scene: Scene) => Scene {
  const { kind, taken = [] } = finding;
  const paths = (finding.paths ?? []).filter((steps) => isDrawn(finding, steps));
  const trace = { directed: isRoute(finding), gates: gatesOf(finding), chain: chainOf(finding) };
  const captured = kind === "capture" ? taken : [];
  return ({ pieces, movement, study, ...scene }) => ({
    ...scene,
    paths,
    trace,
    pieces: captured.length
      ? new Map([...pieces, ...captured.map(({ cell, seat }) => [cell, { owner: seat }] as const)])
      : pieces,
    movement: movement && {
      ...movement,
      routes: movement.routes.filter(({ kind }) => kind === "reach" || kind === "hint"),
    },
    study: study && { ...study, dead: new Set([...study.dead, ...captured.map(({ cell }) => cell)]) },
  });
}

function pieceOf({ men }: Pick<GridGame, "men">, man: Man): Piece {
  return men?.pieceOf(man.seat, man) ?? { owner: man.seat };
}

/** The position for the unrolled picture. A man who has moved also stands where he started. */
export function sceneOf(game: Pick<GridGame, "men">, { men }: Explanation, finding: Finding): Scene {
  const { kind, man, count, stones = [] } = finding;
  const standing = kind === "move" ? [...men, man] : men;
  const territory = new Map(kind === "territory" ? stones.map((cell) => [cell, man.seat]) : []);
  return traced(finding)({
    pieces: new Map(standing.map((each) => [each.cell, pieceOf(game, each)])),
    targets: new Set(),
    preview: null,
    marks: { last: game.men || count ? [] : [man.cell], pending: [], hint: [] },
    paths: [],
    study: { chains: new Map(), touched: null, dead: new Set(count?.dead), territory },
  });
}
