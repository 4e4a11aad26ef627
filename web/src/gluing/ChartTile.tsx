// One chart: a button for each edge, and the angle of any cone point at its corners.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { seamColour, seamLetter } from "../board/seam-marks";
import { IconButton } from "../ui/IconButton";
import type { BenchProps } from "./Bench";
import { type Edge, removeChart, sameEdge, seamAt, WAYS } from "./draft";
import { angleText, edgeLabel, text } from "./wording";

interface Props extends BenchProps {
  chart: number;
  /** The cone point under the pointer, whose corners all light up. */
  litCone: Signal<number | null>;
}

export function ChartTile({ workshop, now, chart, litCone }: Props): JSX.Element {
  const { draft, survey } = now;
  const apart = survey.fault?.charts.includes(chart);
  return (
    <fieldset class={`gluing-chart${apart ? " apart" : ""}`} aria-label={text("chart", { chart: chart + 1 })}>
      <div class="gluing-face" style={{ "--size": Math.min(draft.size, survey.maxSize) }}>
        <span aria-hidden="true">{chart + 1}</span>
        {draft.charts > 1 && (
          <IconButton
            icon="trash"
            label={text("removeChart", { chart: chart + 1 })}
            onClick={() =>
              workshop.change((last) => (chart < last.charts && last.charts > 1 ? removeChart(last, chart) : last))
            }
          />
        )}
      </div>
      {WAYS.map((way) => (
        <EdgeButton key={way} workshop={workshop} now={now} edge={{ chart, way }} />
      ))}
      {survey.cones.map(({ degrees, corners }, index) =>
        corners
          .filter((corner) => corner.chart === chart)
          .map(({ way }) => (
            <span
              key={way}
              class={`gluing-cone way-${way}${litCone.value === index ? " lit" : ""}`}
              onPointerEnter={() => (litCone.value = index)}
              onPointerLeave={() => (litCone.value = null)}
            >
              {angleText(degrees)}
            </span>
          )),
      )}
    </fieldset>
  );
}

function EdgeButton({ workshop, now: { draft }, edge }: BenchProps & { edge: Edge }): JSX.Element {
  const held = workshop.held.value;
  const isHeld = held !== null && sameEdge(held, edge);
  const seam = seamAt(draft, edge);
  const arrow = seam?.arrows.find((end) => sameEdge(end, edge)) ?? (isHeld ? held : null);
  const states = {
    glued: seam,
    lit: isHeld || (held && seam && seam === seamAt(draft, held)),
    inviting: !seam && !isHeld && held && !seamAt(draft, held),
    blamed: !workshop.refused.value?.typed && workshop.refused.value?.fault.edges.some((one) => sameEdge(one, edge)),
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
  // The line is drawn along the top, clockwise, and turned to its place.
  const turned = `rotate(${45 * edge.way})${arrow?.clockwise === false ? " scale(-1 1)" : ""}`;
  return (
    <button
      type="button"
      class={`gluing-edge way-${edge.way} ${classes.join(" ")}`}
      style={seam && { color: seamColour(seam.mark) }}
      data-chart={edge.chart}
      data-way={edge.way}
      aria-label={edgeLabel(draft, edge)}
      aria-pressed={isHeld}
      // A pointer's tap is handled as a stroke of no length.
      onClick={({ detail }) => detail === 0 && workshop.touch(edge)}
    >
      <svg viewBox={edge.way % 4 ? "-12 -35 24 70" : "-35 -12 70 24"} aria-hidden="true">
        <path class="line" transform={turned} d="M-35 0H35" />
        {arrow && <path class="heads" transform={turned} d="M-21-4.5-15 0-21 4.5M15-4.5 21 0 15 4.5" />}
        {seam && <circle r="7.5" />}
        {seam && <text>{seamLetter(seam.mark)}</text>}
      </svg>
    </button>
  );
}
