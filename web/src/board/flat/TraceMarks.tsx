// The path that explains a move, and the numbered marks where it leaves the board and returns.
import type { JSX } from "preact";
import { offsetOf, type Trace } from "../scene";
import { type Offset, onScreen } from "./cover";
import { arrowsOf } from "./men/arrows";
import { pathOf } from "./outlines";
import type { LayerProps } from "./painter";
import { Stroke } from "./Stroke";

export function TraceMarks({ layout, spots, scene, trace }: LayerProps & { trace: Trace }): JSX.Element {
  const { line, heads } = trace.directed
    ? arrowsOf(layout, scene.paths, spots)
    : { line: pathOf(scene.paths.flat(), spots), heads: "" };
  // On a large board a cell is too small to hold a number that can be read.
  const radius = Math.max(0.26, layout.width / 38);
  return (
    <g class="trace">
      <Stroke kind="path" d={line} />
      <path class="trace-heads" d={heads} />
      {trace.gates.flatMap(({ cell, toward, number }, i) =>
        spots
          .filter((spot) => spot.cell === cell && !spot.ghost)
          .map((spot) => {
            const [dx, dy] = offsetOf(onScreen(spot, toward));
            const at = { x: spot.x + (1 + dx) / 2, y: spot.y + (1 + dy) / 2 };
            return <GateMark key={i} at={at} radius={radius} number={number} />;
          }),
      )}
    </g>
  );
}

export function GateMark({ at, radius, number }: { at: Offset; radius: number; number: number }): JSX.Element {
  return (
    <g class="gate" transform={`translate(${at.x} ${at.y}) scale(${radius})`}>
      <circle r="1" />
      <text>{number}</text>
    </g>
  );
}
