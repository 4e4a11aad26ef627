import type { Layout } from "../../wire/diagram";
import { best } from "../best";
import { cellSize, type Plan, type Size } from "./frame";

/** Lays a custom board's charts out in the rows that make its points largest. */
export function customPlan(layout: Layout, pane: Size | null): Plan {
  const charts = layout.height / layout.chartHeight;
  const type = Math.min(layout.width / 5, 1);
  const inRowsOf = (across: number): Plan => ({
    charts,
    across,
    ghosts: { x: 1, y: 1 },
    labels: 0.66 * type,
    fontSize: 0.44 * type,
    spare: { x: 0.2, y: 0.2 },
  });
  // On a phone only small charts fit side by side.
  if (!pane) return inRowsOf(charts > 2 && layout.width <= 11 ? 2 : 1);
  const plans = Array.from({ length: charts }, (_, i) => inRowsOf(i + 1));
  return best(plans, (plan) => cellSize(layout, plan, pane));
}
