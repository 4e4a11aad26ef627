// The picture of one layer, with no input.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Jade } from "../../flat/Jade";
import { centreOf } from "../../flat/outlines";
import { AimedPoints, StonesAndMarks } from "../../flat/Stones";
import type { Owner } from "../../scene";
import { litChain } from "../../study/chains";
import { AXIS_NAMES, aimOf, axesAcross, bondOwner, placeOf, ringedNeighbours } from "../crystal";
import type { LatticeProps } from "../props";
import { layerName } from "../wording";
import type { Layer, Site, Stack } from "./stack";
import { bondsOf, dotsOf, linesOf, tipsOf } from "./strokes";

export interface LayerProps extends Pick<LatticeProps, "crystal" | "scene" | "hover"> {
  stack: Stack;
  layer: Layer;
}

const OWNERS: readonly Owner[] = [0, 1];

/** The jade round the outermost points, from their middles. */
const BORDER = 0.75;

/** The square of jade. */
export function faceOf({ span }: Stack): { x: number; y: number; width: number; height: number } {
  return { x: 0.5 - BORDER, y: 0.5 - BORDER, width: span + 2 * BORDER, height: span + 2 * BORDER };
}

export function LayerDrawing(props: LayerProps & { fontSize: number }): JSX.Element {
  const { scene, stack, layer } = props;
  const { sites, links } = layer;
  const face = faceOf(stack);
  const id = useId();
  const rounding = 0.6 * props.fontSize;
  const bonds = [...layer.bonds, ...bondsOf(links)];
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g aria-hidden="true" class="flat-drawing">
      <clipPath id={id}>
        <rect {...face} rx={rounding} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <Jade box={face} />
      </g>
      <rect class="rim" {...face} rx={rounding} />
      <path class="bridges" d={linesOf(layer.bridges)} />
      <path class="links" d={linesOf(bondsOf(links.filter(({ rising }) => rising)))} />
      <path class="links falling" d={linesOf(bondsOf(links.filter(({ rising }) => !rising)))} />
      <path class="grid" d={linesOf(layer.bonds)} />
      {OWNERS.map((owner) => (
        <path
          key={owner}
          class={`joined of-${owner}`}
          d={linesOf(bonds.filter(([a, b]) => bondOwner(scene, a.cell, b.cell) === owner))}
        />
      ))}
      <path class="points" d={dotsOf(sites)} />
      <path
        class="tips"
        d={tipsOf(
          links.filter(({ to }) => !scene.pieces.has(to.cell)),
          0.075,
        )}
      />
      <LitBonds {...props} />
      <StonesAndMarks spots={sites} scene={scene} />
      {OWNERS.map((owner) => (
        <path
          key={owner}
          class={`territory of-${owner}`}
          d={tipsOf(
            links.filter(({ to }) => scene.pieces.get(to.cell)?.owner === owner),
            0.15,
          )}
        />
      ))}
      <LitPoints {...props} />
      <Labels {...props} />
    </g>
  );
}

function LitBonds({ scene, hover, layer }: LayerProps): JSX.Element {
  const aim = aimOf(scene, hover.value);
  const lit = [...layer.bonds, ...bondsOf(layer.links)].filter((bond) => bond.some(({ cell }) => cell === aim));
  return <path class="lit-bonds" d={linesOf(lit)} />;
}

function LitPoints({ crystal, scene, hover, layer }: LayerProps): JSX.Element {
  const aim = aimOf(scene, hover.value);
  const neighbours = ringedNeighbours(crystal, scene, aim);
  const { stones, liberties } = litChain(scene, hover.value);
  const tips = layer.links.filter(
    ({ from, to }) => from.cell === aim || (stones.includes(from.cell) && liberties.includes(to.cell)),
  );
  return (
    <>
      <path
        class="liberty"
        d={tipsOf(
          tips.filter(({ to }) => !scene.pieces.has(to.cell)),
          0.15,
        )}
      />
      {layer.sites
        .filter(({ cell }) => neighbours.includes(cell))
        .map((site) => (
          <circle
            key={site.cell}
            class="neighbour"
            transform={centreOf(site)}
            r={scene.pieces.has(site.cell) ? 0.48 : 0.22}
          />
        ))}
      <AimedPoints spots={layer.sites} scene={scene} hover={hover} />
    </>
  );
}

/** The layer's name above it, and the coordinates of the columns and rows that it has. */
function Labels({ crystal, stack, layer, fontSize }: LayerProps & { fontSize: number }): JSX.Element {
  const face = faceOf(stack);
  const [right, up] = axesAcross(layer.axis);
  const along = (axis: typeof right): [number, Site][] => [
    ...new Map(layer.sites.map((site) => [placeOf(crystal, site.cell)[axis], site])),
  ];
  return (
    <g class="labels" font-size={fontSize}>
      <text class="caption" x={face.x + face.width / 2} y={face.y - 0.85 * fontSize}>
        {layerName(layer)}
      </text>
      <text class="axis" x={face.x + face.width + 0.6 * fontSize} y={face.y + face.height + 0.75 * fontSize}>
        {AXIS_NAMES[right]}
      </text>
      <text class="axis" x={face.x - 0.9 * fontSize} y={face.y - 0.6 * fontSize}>
        {AXIS_NAMES[up]}
      </text>
      {along(right).map(([coordinate, { x }]) => (
        <text key={`column ${coordinate}`} x={x + 0.5} y={face.y + face.height + 0.85 * fontSize}>
          {coordinate}
        </text>
      ))}
      {along(up).map(([coordinate, { y }]) => (
        <text key={`row ${coordinate}`} x={face.x - 0.9 * fontSize} y={y + 0.5}>
          {coordinate}
        </text>
      ))}
    </g>
  );
}
