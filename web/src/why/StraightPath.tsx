// A finding's path over the copies of the board, with the numbers that it has on the board itself.
import type { JSX } from "preact";
import type { Offset } from "../board/flat/cover";
import { standing } from "../board/flat/men/Pieces";
import { Picture } from "../board/flat/PieceIcon";
import { Stroke } from "../board/flat/Stroke";
import { GateMark } from "../board/flat/TraceMarks";
import type { Piece } from "../board/scene";
import type { Finding } from "../wire/why";
import { isDrawn, isRoute, numberedOf } from "./scene";
import type { Tile } from "./unrolling";

interface Props {
  finding: Finding;
  /** The tiles of each of its paths. */
  lines: readonly (readonly Tile[])[];
  scale: number;
  /** The man who has left the first tile. */
  departed: Piece | undefined;
}

/** In pixels. */
const GATE_RADIUS = 7.5;

/** The point so far from one tile's centre toward another's, and so far to one side. */
function pointToward(from: Offset, to: Offset, out: number, aside = 0): Offset {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + 0.5 + out * dx - aside * dy, y: from.y + 0.5 + out * dy + aside * dx };
}

function toward(from: Offset, to: Offset, out: number, aside = 0): string {
  const { x, y } = pointToward(from, to, out, aside);
  return `${x} ${y}`;
}

const centre = (tile: Offset) => toward(tile, tile, 0);

/** An arrow stops short of the men at its ends. */
function arrowOf(line: readonly Tile[]): { line: string; head: string } {
  const [start, second, beforeEnd, end] = [line[0], line[1], line.at(-2), line.at(-1)];
  if (!start || !second || !beforeEnd || !end) return { line: "", head: "" };
  const back = (out: number, aside?: number) => toward(end, beforeEnd, out, aside);
  return {
    line: `M${[toward(start, second, 0.36), ...line.slice(1, -1).map(centre), back(0.5)].join("L")}`,
    head: `M${back(0.2)}L${back(0.56, 0.22)}L${back(0.56, -0.22)}z`,
  };
}

export function StraightPath({ finding, lines, scale, departed }: Props): JSX.Element {
  const [route = []] = lines;
  const radius = GATE_RADIUS / scale;
  const drawn = lines.filter((tiles, i) => tiles.length > 1 && isDrawn(finding, finding.paths?.[i]));
  const { line, head } = isRoute(finding)
    ? arrowOf(route)
    : { line: drawn.map((tiles) => `M${tiles.map(centre).join("L")}`).join(""), head: "" };
  const steps = lines.flatMap((tiles, i) =>
    tiles.slice(1).map((to, j) => ({ from: tiles[j] ?? to, to, heading: finding.paths?.[i]?.[j]?.to })),
  );
  return (
    <>
      {departed?.art && route[0] && (
        <g class="preview" transform={standing(route[0], departed)}>
          <Picture art={departed.art} />
        </g>
      )}
      <Stroke kind="path" d={line} />
      <path class="trace-heads" d={head} />
      {numberedOf(finding).map(({ leaves }, i) => {
        const crossed = steps.find(({ from, heading }) => from.cell === leaves.cell && heading === leaves.toward);
        if (!crossed) return null;
        const { from, to } = crossed;
        // On an arrow's last step the mark stands aside, or it would hide the head.
        const aside = head && to === route.at(-1) ? radius + 0.26 : 0;
        const at = pointToward(from, to, Math.hypot(to.x - from.x, to.y - from.y) / 2, -aside);
        return <GateMark key={i} at={at} radius={radius} number={i + 1} />;
      })}
    </>
  );
}
