import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../../../ui/useSize";

interface Props {
  /** What it shows, in words. */
  label: string;
  height: number;
  children: (width: number) => ComponentChildren;
}

/** A drawing whose unit is the pixel at any width, so that its lettering keeps its size on a phone. */
export function Drawing({ label, height, children }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const width = useSize(holder)?.width;
  return (
    <div ref={holder}>
      <svg class="figure-drawing" role="img" aria-label={label} height={height}>
        {width ? children(width) : null}
      </svg>
    </div>
  );
}

interface Axis {
  title: string;
  from: number;
  to: number;
  ticks: readonly number[];
  name?: (tick: number) => string;
  logarithmic?: boolean;
}

/** Turns a value into a pixel. */
export type Scale = (value: number) => number;

function scaleOf({ from, to, logarithmic }: Axis, start: number, end: number): Scale {
  const warp = logarithmic ? Math.log : Number;
  return (value) => start + ((warp(value) - warp(from)) / (warp(to) - warp(from))) * (end - start);
}

const HEIGHT = 290;
const MARGIN = { top: 32, right: 22, bottom: 44, left: 44 };

export function Chart(props: {
  label: string;
  across: Axis;
  up: Axis;
  children: (x: Scale, y: Scale) => ComponentChildren;
}): JSX.Element {
  const { label, across, up, children } = props;
  const base = HEIGHT - MARGIN.bottom;
  return (
    <Drawing label={label} height={HEIGHT}>
      {(width) => {
        const [x, y] = [scaleOf(across, MARGIN.left, width - MARGIN.right), scaleOf(up, base, MARGIN.top)];
        return (
          <>
            <text y="12">{up.title}</text>
            {up.ticks.map((tick) => (
              <g key={tick}>
                <path class="grid" d={`M${MARGIN.left} ${y(tick)}H${width - MARGIN.right}`} />
                <text class="end" x={MARGIN.left - 6} y={y(tick) + 4}>
                  {(up.name ?? String)(tick)}
                </text>
              </g>
            ))}
            {across.ticks.map((tick) => (
              <text key={tick} class="middle" x={x(tick)} y={base + 18}>
                {(across.name ?? String)(tick)}
              </text>
            ))}
            <text class="end" x={width - 2} y={HEIGHT - 5}>
              {across.title}
            </text>
            {children(x, y)}
          </>
        );
      }}
    </Drawing>
  );
}
