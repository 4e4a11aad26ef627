// The ground of a board of squares, and its joins. One unit is one cell.
import type { Layout } from "../../../wire/diagram";
import { type Cell, type Direction, offsetOf, reverse } from "../../scene";
import { DOWN, LEFT, onScreen, RIGHT, type Spot, step, UP } from "../cover";

const rowOf = (layout: Layout, cell: Cell) => Math.floor(cell / layout.width);
const chartOf = (layout: Layout, cell: Cell) => Math.floor(rowOf(layout, cell) / layout.chartHeight);

/** The colour goes with the cell, so equal colours touch across some seams, and a bishop there changes colour. */
export function isLight(layout: Layout, cell: Cell): boolean {
  return (rowOf(layout, cell) + (cell % layout.width)) % 2 === 0;
}

/** The side of a spot that lies in a direction on the screen. A spot and its neighbour give the same text. */
function sideOf({ x, y }: Spot, direction: Direction): string {
  const [dx, dy] = offsetOf(direction);
  return `M${x + Math.max(dx, 0)} ${y + Math.max(dy, 0)}${dx ? "v" : "h"}1`;
}

const joined = (sides: string[]) => [...new Set(sides)].join("");

export function bordersOf(spots: readonly Spot[]): string {
  return joined(spots.flatMap((spot) => [UP, RIGHT, DOWN, LEFT].map((direction) => sideOf(spot, direction))));
}

/** Where one chart ends and the next begins. It is no seam: only the drawing is divided there. */
export function splitsOf(layout: Layout, spots: readonly Spot[]): string {
  const beginsChart = (row: number) => row > 0 && row % layout.chartHeight === 0;
  return joined(
    spots.filter(({ cell }) => beginsChart(rowOf(layout, cell))).map((spot) => sideOf(spot, onScreen(spot, UP))),
  );
}

/** The sides between ghosts that touch on the screen but not on the board. They run outward from cone points. */
export function tearsOf(layout: Layout, spots: readonly Spot[]): string {
  const cells = new Map(spots.map(({ x, y, cell }) => [`${x},${y}`, cell]));
  const torn = (spot: Spot) => {
    const below = cells.get(`${spot.x},${spot.y + 1}`);
    return below !== undefined && below !== step(layout, spot, reverse(spot.up))?.cell;
  };
  return joined(spots.filter(torn).map((spot) => sideOf(spot, DOWN)));
}

/** Gives arrowheads to each chart that an arrow runs beside: in the middle of a short run, and twice on a long one. */
export function stationsOf(cells: readonly Cell[], layout: Layout): number[] {
  const charts = cells.map((cell) => chartOf(layout, cell));
  return [...new Set(charts)].flatMap((chart) => {
    const [start, end] = [charts.indexOf(chart), charts.lastIndexOf(chart) + 1];
    const inset = Math.round((end - start) / 4);
    return end - start < 7 ? [(start + end) / 2] : [start + inset, end - inset];
  });
}
