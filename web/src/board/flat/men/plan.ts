import type { Layout } from "../../../wire/diagram";
import { best } from "../../best";
import { cellSize, type Plan, type Size } from "../frame";

const COLUMN: Plan = { charts: 1, ghosts: { x: 1, y: 1 }, labels: 0.46, fontSize: 0.31, spare: { x: 0.1, y: 0.1 } };

/** In pixels. Labels do not grow with the squares beyond it. */
const LARGEST_FONT = 15;

/**
 * The arrangement with the largest squares. Charts stand side by side, or else in a column, where they touch.
 * A second row of ghosts is shown only in room that would be empty.
 */
export function planFor(layout: Layout, pane: Size | null): Plan {
  if (!pane) return COLUMN;
  const square = (plan: Plan) => cellSize(layout, plan, pane);
  const plans = [1, layout.height / layout.chartHeight].flatMap((charts) =>
    [
      { x: 2, y: 1 },
      { x: 1, y: 2 },
      { x: 1, y: 1 },
    ].map((ghosts) => ({ ...COLUMN, charts, ghosts })),
  );
  const plan = best(plans, square);
  const shrink = Math.min(LARGEST_FONT / (plan.fontSize * square(plan)), 1);
  return { ...plan, labels: shrink * plan.labels, fontSize: shrink * plan.fontSize };
}
