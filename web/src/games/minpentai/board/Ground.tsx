import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Point } from "../../../wire/minpentai";
import { Rock } from "./art";
import type { Orientation } from "./orientation";
import { isLit, keyOf, type Scene, squaresOf } from "./scene";

/** How far the frame reaches past the squares. */
export const RIM = 0.14;

/** Banks of mist, as shares of the board: across, down and wide. */
const MIST = [
  [0.72, 0.2, 0.28],
  [0.42, 0.52, 0.3],
  [0.76, 0.8, 0.24],
  [0.22, 0.16, 0.2],
  [0.26, 0.86, 0.22],
] as const;

function tile({ x, y }: Point): string {
  return `M${x + 0.11} ${y + 0.025}h.78q.085 0 .085.085v.78q0 .085-.085.085h-.78q-.085 0-.085-.085v-.78q0-.085.085-.085z`;
}

/** The flagstones, dark and lit, with the mist, the rocks and the seam. */
export function Ground({ scene, orientation }: { scene: Scene; orientation: Orientation }): JSX.Element {
  const id = useId();
  const { width, height } = orientation;
  const lit = squaresOf(scene.field).filter((square) => isLit(scene, square));
  return (
    <>
      <radialGradient id={`${id}mist`} class="mp-mist">
        <stop stop-opacity="0.13" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <linearGradient id={`${id}lit`} class="mp-moonlight" gradientUnits="userSpaceOnUse" x2={width} y2={height}>
        <stop />
        <stop offset="1" />
      </linearGradient>
      <rect class="mp-frame" x={-RIM} y={-RIM} width={width + 2 * RIM} height={height + 2 * RIM} rx="0.24" />
      <path class="mp-dark" d={squaresOf(orientation).map(tile).join("")} />
      {MIST.map(([x, y, wide]) => (
        <ellipse key={x} cx={x * width} cy={y * height} rx={wide * width} ry={0.14 * height} fill={`url(#${id}mist)`} />
      ))}
      <g class="mp-lit" fill={`url(#${id}lit)`}>
        {lit.map((square) => (
          <path key={keyOf(square)} d={tile(orientation.toScreen(square))} />
        ))}
      </g>
      {scene.field.wrap && <Seam orientation={orientation} />}
      {scene.field.rocks.map((rock) => (
        <g key={keyOf(rock)} class={isLit(scene, rock) ? undefined : "mp-far"} transform={orientation.place(rock)}>
          <Rock variant={rock.x + rock.y} />
        </g>
      ))}
    </>
  );
}

/** The two glued edges, with arrowheads as on every other glued board. */
function Seam({ orientation: { width, height, sideways } }: { orientation: Orientation }): JSX.Element {
  const [length, across] = sideways ? [height, width] : [width, height];
  const edge = (y: number) =>
    `M0 ${y}H${length}${[0.25, 0.5, 0.75].map((share) => `M${share * length - 0.1} ${y - 0.16}l.2.16-.2.16`).join("")}`;
  return (
    <path
      class="mp-seam"
      d={edge(-RIM / 2) + edge(across + RIM / 2)}
      transform={sideways ? "matrix(0 1 1 0 0 0)" : undefined}
    />
  );
}
