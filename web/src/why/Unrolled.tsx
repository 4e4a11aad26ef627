// The path as one straight line, across copies of the board.
import type { JSX } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { DOWN, LEFT, type Offset, RIGHT, UP } from "../board/flat/cover";
import type { Size } from "../board/flat/frame";
import { Jade } from "../board/flat/Jade";
import { areaOf, seamOf } from "../board/flat/outlines";
import { painterOf } from "../board/flat/painters";
import { SeamStroke } from "../board/flat/Stroke";
import { LitChain } from "../board/flat/StudyMarks";
import { offsetOf, type Scene } from "../board/scene";
import { IconButton } from "../ui/IconButton";
import { useSize } from "../ui/useSize";
import type { Layout } from "../wire/diagram";
import type { Finding } from "../wire/why";
import { captionAt, MARGIN, type Picture, pictureOf } from "./picture";
import { StraightPath } from "./StraightPath";
import { chartOf, keyOf, labelOf, layPaths, poseOf, type Tile } from "./unrolling";
import { text } from "./wording";

interface Props {
  layout: Layout;
  scene: Scene;
  finding: Finding;
  flipped: boolean;
}

/** The picture's usual height for its width, and its most in pixels. */
const ASPECT = 0.75;
const TALLEST = 230;
/** In pixels. */
const TYPE = 11;

export function Unrolled(props: Props): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const width = useSize(view)?.width;
  const [whole, setWhole] = useState(false);
  return (
    <figure class="why-unrolled">
      <div ref={view}>
        {width ? <Copies {...props} whole={whole} room={{ width, height: Math.min(ASPECT * width, TALLEST) }} /> : null}
      </div>
      <figcaption>
        {text("unrolled")}
        <IconButton icon="centre" label={text("whole")} pressed={whole} onClick={() => setWhole(!whole)} />
      </figcaption>
    </figure>
  );
}

function Copies({ layout, scene, finding, flipped, room, whole }: Props & { room: Size; whole: boolean }) {
  const id = useId();
  const lines = useMemo(() => layPaths(layout, finding.paths ?? [], flipped), [layout, finding, flipped]);
  const path = lines.flat();
  const picture = useMemo(() => pictureOf(layout, path, room, whole), [lines, room.width, whole]);
  const painter = painterOf(layout);
  const [home] = path;
  if (!painter || !home) return null;

  const { tiles, box, scale } = picture;
  const margin = MARGIN / scale;
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const visited = [...new Map(path.map((tile) => [tile.copy, tile])).values()];
  // A man who has moved stands at the start of his path, and at no other copy of that square.
  const departed = finding.kind === "move" ? home : null;
  const pieces = departed ? new Map([...scene.pieces].filter(([cell]) => cell !== departed.cell)) : scene.pieces;
  return (
    <svg
      viewBox={`${box.x - margin} ${box.y - margin} ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      style={{ "--pixel": `${1 / scale}px` }}
      role="img"
      aria-label={text("picture", { count: visited.length })}
    >
      <g class={`flat-drawing on-${layout.ground}`}>
        <clipPath id={id}>
          <path d={areaOf(tiles)} />
        </clipPath>
        <g clip-path={`url(#${id})`}>
          <Jade box={box} />
          <painter.Pieces layout={layout} spots={tiles} scene={{ ...scene, pieces }} />
          <path class="why-copies" d={areaOf(tiles.filter((tile) => tile.copy !== home.copy))} />
          {layout.seams.map((_, index) => {
            const { line, heads } = seamOf(layout, index, tiles, painter.chevrons);
            return <SeamStroke key={index} index={index} d={line + heads} />;
          })}
        </g>
        <LitChain spots={path} scene={scene} hovered={null} />
        <StraightPath finding={finding} lines={lines} scale={scale} departed={scene.pieces.get(departed?.cell ?? -1)} />
        <g font-size={TYPE / scale}>
          <Labels layout={layout} picture={picture} path={path} />
          {visited.map((tile) => {
            const copy = tiles.filter((other) => other.copy === tile.copy);
            const caption = captionOf(layout, tile, home);
            return (
              <text
                key={tile.copy}
                class="why-caption"
                {...captionAt(copy, path, (tile) => pieces.has(tile.cell))}
                stroke-width={4 / scale}
              >
                {caption}
              </text>
            );
          })}
        </g>
      </g>
    </svg>
  );
}

function captionOf(layout: Layout, tile: Tile, home: Tile): string {
  const pose = poseOf(tile, home);
  if (!layout.custom || layout.chartHeight === layout.height)
    return text(tile.copy === home.copy ? "home" : `copy_${pose}`);
  const chart = text("chart", { number: chartOf(layout, tile.cell) + 1 });
  return pose === "same" ? chart : chart + text("comma") + text(`copy_${pose}`);
}

/** Names the lines of cells all round, so that a mirrored copy is seen to count the other way. */
function Labels({ layout, picture, path }: { layout: Layout; picture: Picture; path: readonly Tile[] }): JSX.Element {
  const { tiles, scale } = picture;
  const filled = new Set(tiles.map(keyOf));
  const away = 0.5 + MARGIN / 2 / scale;
  const stride = Math.ceil(1.2 * (TYPE / scale));
  const labelled = new Set<string>();
  return (
    <g class="labels">
      {[LEFT, RIGHT, UP, DOWN].flatMap((side) => {
        const [dx, dy] = offsetOf(side);
        const outside = ({ x, y }: Offset) => keyOf({ x: x + dx, y: y + dy });
        return tiles.map((tile) => {
          // In a notch between copies two labels would share one place.
          if (filled.has(outside(tile)) || labelled.has(outside(tile)) || (dx ? tile.y : tile.x) % stride) return null;
          labelled.add(outside(tile));
          const met = path.some(({ x, y, copy }) => copy === tile.copy && (dx ? y === tile.y : x === tile.x));
          return (
            <text
              key={outside(tile)}
              class={met ? "met" : undefined}
              x={tile.x + 0.5 + away * dx}
              y={tile.y + 0.5 + away * dy}
            >
              {labelOf(layout, tile, side)}
            </text>
          );
        });
      })}
    </g>
  );
}
