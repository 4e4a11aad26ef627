import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Box } from "./frame";

/** Clouds in the stone, on a board 100 across: centre, radii and tilt. */
const CLOUDS = [
  [22, 20, 42, 13, -28],
  [78, 44, 36, 9, -38],
  [38, 74, 46, 11, -20],
  [90, 92, 24, 12, 15],
] as const;

const VEINS =
  "M-2 38C14 36 20 22 36 21S58 12 66-2M18 102C26 84 46 86 56 70S84 58 102 36M56 70c8 2 14 12 26 13s14 6 20 9";

/** The face of a board. It is all gradients, since a noise filter would be run again at every hover. */
export function Jade({ box }: { box: Box }): JSX.Element {
  const id = useId();
  return (
    <g transform={`translate(${box.x} ${box.y}) scale(${box.width / 100} ${box.height / 100})`}>
      <radialGradient id={`${id}-face`} cx="0.38" cy="0.28" r="0.95">
        <stop offset="0.15" class="jade-lit" />
        <stop offset="1" class="jade-deep" />
      </radialGradient>
      <radialGradient id={`${id}-cloud`}>
        <stop stop-color="#e6fff0" stop-opacity="0.17" />
        <stop offset="1" stop-color="#e6fff0" stop-opacity="0" />
      </radialGradient>
      <rect width="100" height="100" fill={`url(#${id}-face)`} />
      <g class="jade-figure">
        {CLOUDS.map(([x, y, rx, ry, tilt]) => (
          <ellipse
            key={x}
            rx={rx}
            ry={ry}
            transform={`translate(${x} ${y}) rotate(${tilt})`}
            fill={`url(#${id}-cloud)`}
          />
        ))}
        {[0.3, 1.2, 3].map((width) => (
          <path key={width} d={VEINS} fill="none" stroke="#e6fff0" stroke-width={width} opacity="0.03" />
        ))}
      </g>
    </g>
  );
}
