import type { Layout } from "../../../wire/diagram";
import { best } from "../../best";
import { cellSize, type Plan, type Size } from "../frame";

const COLUMN: Plan = { charts: 1, ghosts: { x: 1, y: 1 }, labels: 0.46, fontSize: 0.31, spare: { x: 0.1, y: 0.1 } };

/**
 * The arrangement with the largest squares. Charts stand side by side, or else in a column, where they touch.
 * A second row of ghosts is shown only in room that would be empty.
 */
export function planFor(layout: Layout, pane: Size | null): Plan {
  if (!pane) return COLUMN;
  const plans = [1, layout.height / layout.chartHeight].flatMap((charts) =>
    [
      { x: 2, y: 1 },
      { x: 1, y: 2 },
      { x: 1, y: 1 },
    ].map((ghosts) => ({ ...COLUMN, charts, ghosts })),
  );
  return best(plans, (plan) => cellSize(layout, plan, pane));
}
