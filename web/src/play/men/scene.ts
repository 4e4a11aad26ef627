// A tableau as the two views draw it. All that may be done comes from its list of moves.
import { entersBySeam, type Steps, shortest } from "../../board/routes";
import type { Cell, Route, Scene } from "../../board/scene";
import type { Figure, Layout, Move, Tableau } from "../../wire/diagram";
import type { MenGame, Seat, Selected } from "./men-game";

type Artist = Pick<MenGame, "pieceOf">;

export const UP = 0;
const DOWN = 4;

/** A man off the board, pointing away from its owner. */
export function ownFigure(seat: Seat, role: string): Figure {
  return { role, facing: seat === 0 ? UP : DOWN };
}

export function isDrop(move: Move): boolean {
  return move.from < 0;
}

export function movesOfSelected({ moves }: Tableau, selected: Selected | null): Move[] {
  return moves.filter((move) => (isDrop(move) ? move.becomes.role : move.from) === selected);
}

function cellsOf(move: Move | null | undefined): Cell[] {
  if (!move) return [];
  return isDrop(move) ? [move.to] : [move.from, move.to];
}

function routesOf(kind: Route["kind"], ways: readonly Steps[]): Route[] {
  return ways.map((steps) => ({ kind, steps }));
}

export function sceneOfTableau(game: Artist, tableau: Tableau, selected: Selected | null = null): Scene {
  const { men, toMove, checks } = tableau;
  // Moves that differ only in what the man becomes share their routes.
  const reach = new Map(movesOfSelected(tableau, selected).map((move) => [move.to, move.routes]));
  const movable = new Set(men.filter(({ seat }) => seat === toMove).map(({ cell }) => cell));
  return {
    pieces: new Map(men.map((man) => [man.cell, game.pieceOf(man.seat, man)])),
    targets: new Set([...movable, ...reach.keys()]),
    preview: null,
    marks: { last: cellsOf(tableau.last), pending: [], hint: [] },
    paths: [],
    movement: {
      movable,
      selected: typeof selected === "number" ? selected : null,
      reach: new Set(reach.keys()),
      checked: checks[0]?.at(-1)?.cell ?? null,
      routes: [...routesOf("reach", [...reach.values()].flat()), ...routesOf("check", checks)],
    },
  };
}

/** The scene with nothing to pick or drag. */
export function closed(scene: Scene): Scene {
  const none = new Set<Cell>();
  return { ...scene, targets: none, movement: scene.movement && { ...scene.movement, movable: none } };
}

/** Adds a suggested move, and the way of the last one if the eye could not follow it on the diagram. */
export function annotated(scene: Scene, layout: Layout, last: Move | null, hint: Move | undefined): Scene {
  const ways = last?.routes ?? [];
  const added = [
    ...routesOf("last", ways.every((steps) => steps.some((step) => entersBySeam(layout, step))) ? shortest(ways) : []),
    ...routesOf("hint", shortest(hint?.routes ?? [])),
  ];
  return {
    ...scene,
    marks: { ...scene.marks, hint: cellsOf(hint) },
    movement: scene.movement && { ...scene.movement, routes: [...added, ...scene.movement.routes] },
  };
}

/** Puts a move's man where it goes, until the rules say what else has changed. */
export function anticipated(tableau: Tableau, move: Move): Tableau {
  const { men, hands, toMove } = tableau;
  const arrived = { ...move.becomes, cell: move.to, seat: toMove };
  const dropped = (seat: number, role: string) => isDrop(move) && seat === toMove && role === arrived.role;
  return {
    ...tableau,
    men: [...men.filter(({ cell }) => !cellsOf(move).includes(cell)), arrived],
    hands: hands.map((hand, seat) =>
      hand
        .map(({ role, count }) => ({ role, count: dropped(seat, role) ? count - 1 : count }))
        .filter(({ count }) => count > 0),
    ),
    moves: [],
    checks: [],
    last: move,
  };
}
