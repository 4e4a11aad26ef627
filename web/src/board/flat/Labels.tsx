import type { JSX } from "preact";
import type { Layout } from "../../wire/diagram";
import type { Spot } from "./cover";
import type { Chart, Plan } from "./frame";

interface Props {
  layout: Layout;
  plan: Plan;
  chart: Chart;
  spots: readonly Spot[];
}

/** Names a chart's own columns and rows. Slid across a mirror, its two sides show different rows. */
export function Labels({ layout, plan, chart, spots }: Props): JSX.Element {
  const { box } = chart;
  const away = 0.53 * plan.labels;
  const own = spots.filter((spot) => !spot.ghost);
  const rowOf = (spot: Spot) => layout.rows[Math.floor(spot.cell / layout.width)];
  const left = own.filter((spot) => spot.x === 0);
  const right = own.filter((spot) => spot.x === layout.width - 1);
  const sidesDiffer = right.some((spot, i) => rowOf(spot) !== rowOf(left[i] ?? spot));
  const rowLabels = (column: Spot[], x: number) =>
    column.map((spot) => (
      <text key={spot.y} x={x} y={spot.y + 0.5}>
        {rowOf(spot)}
      </text>
    ));
  return (
    <g class="labels" font-size={plan.fontSize}>
      {own
        .filter((spot) => spot.y === chart.own.y)
        .map((spot) => (
          <text key={spot.x} x={spot.x + 0.5} y={box.y - away}>
            {layout.columns[spot.cell % layout.width]}
          </text>
        ))}
      <g>{rowLabels(left, box.x - away)}</g>
      <g>{sidesDiffer && plan.spare.x >= plan.labels && rowLabels(right, box.x + box.width + away)}</g>
    </g>
  );
}
