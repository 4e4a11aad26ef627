// Charts with arrows on their edges, as they are drawn. Only the rules say whether they make a board.
import type { Request as Board, Place as Edge, Survey } from "../wire/topology";

export type { Edge };

export interface Arrow extends Edge {
  /** Whether it runs clockwise round its chart. */
  clockwise: boolean;
}

export interface Seam {
  /** Gives its letter and colour, which stay while other seams come and go. */
  mark: number;
  arrows: readonly [Arrow, Arrow];
}

export interface Draft {
  charts: number;
  size: number;
  seams: readonly Seam[];
}

export const BLANK: Draft = { charts: 1, size: 9, seams: [] };

export const WAYS = [0, 2, 4, 6] as const;

export function sameEdge(a: Edge, b: Edge): boolean {
  return a.chart === b.chart && a.way === b.way;
}

export function seamAt({ seams }: Draft, edge: Edge): Seam | undefined {
  return seams.find(({ arrows }) => arrows.some((arrow) => sameEdge(arrow, edge)));
}

/** Sheets that both lie face up meet clockwise against anticlockwise. */
export function isMirrored({ arrows: [a, b] }: Seam): boolean {
  return a.clockwise === b.clockwise;
}

/** The arrow that points right or down, as the first of each pair does on the board. */
export function usualArrow({ chart, way }: Edge): Arrow {
  return { chart, way, clockwise: way < 4 };
}

export function boardOf({ charts, size, seams }: Draft): Board {
  const name = ({ chart, way }: Edge) => `${chart + 1}${"nesw"[way / 2]}`;
  const pairs = seams.map((seam) => seam.arrows.map(name).join(isMirrored(seam) ? "x" : "-"));
  return { surface: `custom:${[...pairs, charts].join(".")}`, size };
}

export function draftOf({ charts, pairs }: Survey, size: number): Draft {
  const seams = pairs.map(({ a, b, mirrored }, mark): Seam => {
    const first = usualArrow(a);
    return { mark, arrows: [first, { ...b, clockwise: first.clockwise === mirrored }] };
  });
  return { charts, size, seams };
}

/** If the second edge has no arrow drawn on it, it gets the one that mirrors nothing. */
export function glue(draft: Draft, first: Arrow, second: Edge | Arrow): Draft {
  let mark = 0;
  while (draft.seams.some((seam) => seam.mark === mark)) mark++;
  return { ...draft, seams: [...draft.seams, { mark, arrows: [first, { clockwise: !first.clockwise, ...second }] }] };
}

export function unglue(draft: Draft, edge: Edge): Draft {
  return { ...draft, seams: draft.seams.filter((seam) => seam !== seamAt(draft, edge)) };
}

function withArrows(draft: Draft, change: (arrow: Arrow) => Arrow): Draft {
  return { ...draft, seams: draft.seams.map(({ mark, arrows: [a, b] }) => ({ mark, arrows: [change(a), change(b)] })) };
}

/** Turns a glued edge's arrow round, or to point the given way. */
export function flip(draft: Draft, edge: Edge, clockwise?: boolean): Draft {
  return withArrows(draft, (arrow) =>
    sameEdge(arrow, edge) ? { ...arrow, clockwise: clockwise ?? !arrow.clockwise } : arrow,
  );
}

/** Its seams go with it, and the later charts move up. */
export function removeChart(draft: Draft, chart: number): Draft {
  const seams = draft.seams.filter(({ arrows }) => arrows.every((arrow) => arrow.chart !== chart));
  return withArrows({ ...draft, seams, charts: draft.charts - 1 }, (arrow) =>
    arrow.chart > chart ? { ...arrow, chart: arrow.chart - 1 } : arrow,
  );
}
