// What is drawn over the men, and as clearly on ghosts as on squares.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { acrossSeams, endOf, routesOf, type Steps, shortest } from "../../routes";
import { centreOf } from "../outlines";
import { Picture } from "../PieceIcon";
import type { AimProps, LayerProps } from "../painter";
import { carrying } from "../pointer";
import { arrowsOf } from "./arrows";
import { standing } from "./Pieces";
import { splitsOf, tearsOf } from "./squares";

/** A ring cut off by the square's sides, so that it hides nothing of the man inside. */
const RING =
  "M-.5-.5h1v1h-1zM-.17-.5A.53.53 0 0 0-.5-.17v.34A.53.53 0 0 0-.17.5h.34A.53.53 0 0 0 .5.17v-.34A.53.53 0 0 0 .17-.5z";

export function Marks(props: LayerProps): JSX.Element {
  const { layout, spots, scene } = props;
  const { movement } = scene;
  const joins = useMemo(() => ({ splits: splitsOf(layout, spots), tears: tearsOf(layout, spots) }), [layout, spots]);
  const hints = shortest(routesOf(movement, "hint"));
  return (
    <>
      <path class="split halo" d={joins.splits} />
      <path class="split" d={joins.splits} />
      <path class="tear" d={joins.tears} />
      {spots.map((spot) => {
        const { cell, ghost } = spot;
        const [occupied, reached] = [scene.pieces.has(cell), movement?.reach.has(cell)];
        const [named, hinted] = [ghost && !occupied && !reached, scene.marks.hint.includes(cell)];
        return (
          (reached || named || hinted) && (
            <g key={`${spot.x},${spot.y}`} transform={centreOf(spot)} class={ghost ? "ghost" : undefined}>
              {named && <text class="ghost-name">{layout.names[cell]}</text>}
              {reached && (occupied ? <path class="capture" d={RING} /> : <circle class="reach" r="0.14" />)}
              {hinted && <Square kind="hinted" />}
            </g>
          )
        );
      })}
      <Arrows {...props} kind="check" routes={routesOf(movement, "check")} />
      <Arrows {...props} kind="hint" routes={hints} />
    </>
  );
}

/** The hovered cell and the ways to it. Until the pointer leaves the selected man, his ways that cross a seam. */
export function Aim({ hover, ...layer }: AimProps): JSX.Element {
  const { layout, spots, scene } = layer;
  const hovered = hover.value;
  const aiming = hovered !== null && hovered !== scene.movement?.selected;
  const reach = routesOf(scene.movement, "reach");
  const ways = reach.filter((steps) => endOf(steps) === hovered);
  const clear = aiming ? shortest(ways) : acrossSeams(layout, shortest(reach));
  const otherWays = ways.filter((steps) => !clear.includes(steps));
  const preview =
    hovered !== null && scene.targets.has(hovered) && !scene.pieces.has(hovered) && !carrying.value
      ? scene.preview
      : null;
  return (
    <>
      <path class="other-ways" d={arrowsOf(layout, otherWays, spots).line} />
      {spots
        .filter((spot) => spot.cell === hovered)
        .map((spot) => (
          <g key={`${spot.x},${spot.y}`}>
            {preview?.art && (
              <g class="preview" transform={standing(spot, preview)}>
                <Picture art={preview.art} />
              </g>
            )}
            <g class="aim" transform={centreOf(spot)}>
              <Square kind="hovered" />
            </g>
          </g>
        ))}
      <Arrows {...layer} kind="reach" routes={clear} />
    </>
  );
}

function Square({ kind }: { kind: string }): JSX.Element {
  return <rect class={kind} x="-0.47" y="-0.47" width="0.94" height="0.94" rx="0.08" />;
}

function Arrows({
  layout,
  spots,
  kind,
  routes,
}: LayerProps & { kind: string; routes: readonly Steps[] }): JSX.Element | null {
  if (routes.length === 0) return null;
  const { line, heads } = arrowsOf(layout, routes, spots);
  return (
    <g class={`route route-${kind}`}>
      <g class="casing">
        <path d={line} />
        <path class="heads" d={heads} />
      </g>
      <path d={line} />
      <path class="heads" d={heads} />
    </g>
  );
}
