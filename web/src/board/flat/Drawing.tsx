// The picture of the flat view, with no input. FlatBoard makes it playable, and Diagram shows it as it is.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Cell, hasDiagonals } from "../scene";
import type { Offset } from "./cover";
import { type Box, type Chart, type Frame, spotsOn } from "./frame";
import { Jade } from "./Jade";
import { Labels } from "./Labels";
import { areaOf, conesOf, pathOf, seamOf } from "./outlines";
import type { LayerProps, Painter } from "./painter";
import { SeamTags } from "./SeamTags";
import { SeamStroke, Stroke } from "./Stroke";
import { TraceMarks } from "./TraceMarks";
import "./flat.css";

interface Props extends LayerProps {
  painter: Painter;
  frame: Frame;
  /** The part of a cell by which a drag has moved the board beyond its spots. */
  shift?: Offset;
  hover?: Signal<Cell | null>;
}

export function Drawing(props: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g aria-hidden="true" class={`flat-drawing on-${props.layout.ground}`}>
      {props.frame.charts.map((chart) => (
        <ChartDrawing key={chart.own.y} {...props} chart={chart} />
      ))}
    </g>
  );
}

const outline = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;

function ChartDrawing(props: Props & { chart: Chart }): JSX.Element {
  const { layout, scene, painter, frame, chart, shift, hover } = props;
  const { box, at } = chart;
  const id = useId();
  const { spots, area, seams, cones } = useMemo(() => {
    const spots = spotsOn(chart, props.spots);
    return {
      spots,
      area: areaOf(spots),
      seams: layout.seams.map((_, index) => seamOf(layout, index, spots, painter.chevrons)),
      cones: conesOf(layout, spots),
    };
  }, [layout, painter, chart, props.spots]);
  const moved = shift && `translate(${shift.x} ${shift.y})`;
  const layer = { layout, spots, scene };

  return (
    <g class="chart" transform={`translate(${at.x} ${at.y})`}>
      <clipPath id={`${id}-box`}>
        <rect {...box} rx={frame.plan.labels / 2.4} />
      </clipPath>
      <clipPath id={`${id}-area`}>
        <path d={area} />
      </clipPath>
      <g clip-path={`url(#${id}-box)`}>
        <g clip-path={`url(#${id}-area)`}>
          <Jade box={box} />
          <g transform={moved}>
            <painter.Pieces {...layer} />
          </g>
          <path class="veil" d={outline(box) + outline(chart.own)} />
        </g>
        <g transform={moved}>
          {seams.map(({ line, heads }, index) => (
            <SeamStroke key={index} index={index} d={line + heads} />
          ))}
          {layout.custom && <SeamTags layout={layout} spots={spots} />}
          {!scene.trace &&
            scene.paths.map((steps) => {
              const d = pathOf(steps, spots);
              return <Stroke key={d} kind="path" d={d} />;
            })}
          {painter.Marks && <painter.Marks {...layer} />}
          {hover && <painter.Aim {...layer} hover={hover} />}
          {hasDiagonals(scene) &&
            cones.map(({ x, y }) => <circle key={`${x},${y}`} class="cone" cx={x} cy={y} r="0.17" />)}
          {scene.trace && <TraceMarks {...layer} trace={scene.trace} />}
        </g>
      </g>
      <Labels layout={layout} plan={frame.plan} chart={chart} spots={spots} />
    </g>
  );
}
