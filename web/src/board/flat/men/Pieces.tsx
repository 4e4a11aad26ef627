// The squares, what is painted on them, and the men.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { wantsStillness } from "../../../ui/motion";
import { routesOf, shortest } from "../../routes";
import type { Cell, Piece } from "../../scene";
import { onScreen, type Spot } from "../cover";
import { areaOf, centreOf } from "../outlines";
import { Picture } from "../PieceIcon";
import type { LayerProps } from "../painter";
import { carrying, droppedOn } from "../pointer";
import { arrowsOf } from "./arrows";
import { arrivalOf, departureOf, startOf } from "./glide";
import { bordersOf, isLight } from "./squares";

const GLIDE = { duration: 220, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** Stands a picture on a spot. Past a mirror it is turned to face the right way, but never mirrored. */
export function standing(spot: Spot, { facing }: Piece): string {
  return `${centreOf(spot)} rotate(${facing === undefined ? 0 : 45 * onScreen(spot, facing)}) scale(0.01)`;
}

export function Pieces(props: LayerProps): JSX.Element {
  const { layout, spots, scene } = props;
  const { movement } = scene;
  const id = useId();
  const area = (wanted: (cell: Cell) => boolean) => areaOf(spots.filter((spot) => wanted(spot.cell)));
  const ground = useMemo(
    () =>
      layout.ground === "chequered" ? (
        <>
          <path class="dark-squares" d={area((cell) => !isLight(layout, cell))} />
          <path class="light-squares" d={area((cell) => isLight(layout, cell))} />
        </>
      ) : (
        <path class="grid" d={bordersOf(spots)} />
      ),
    [layout, spots],
  );
  const trail = (kind: "last" | "reach") => arrowsOf(layout, shortest(routesOf(movement, kind)), spots);
  const last = trail("last");
  return (
    <>
      {ground}
      <path class="last-squares" d={area((cell) => scene.marks.last.includes(cell))} />
      <path
        class="selected-square"
        d={area((cell) => cell === movement?.selected || scene.marks.pending.includes(cell))}
      />
      <radialGradient id={id} class="check-glow">
        <stop offset="0.35" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      {spots
        .filter((spot) => spot.cell === movement?.checked)
        .map((spot) => (
          <circle
            key={`${spot.x},${spot.y}`}
            class="checked"
            transform={centreOf(spot)}
            r="0.72"
            fill={`url(#${id})`}
          />
        ))}
      <g class="trail last-route">
        <path d={last.line} />
        <path class="heads" d={last.heads} />
      </g>
      <path class="trail reach-routes" d={trail("reach").line} />
      <Men {...props} />
    </>
  );
}

function Men({ layout, spots, scene }: LayerProps): JSX.Element {
  const id = useId();
  const group = useRef<SVGGElement>(null);
  const arts = new Map([...scene.pieces.values()].flatMap(({ art }) => (art ? [[art.id, art]] : [])));
  const moved = arrivalOf(scene);
  const lifted = carrying.value ? scene.movement?.selected : null;

  const shown = useRef(scene);
  useLayoutEffect(() => {
    const departure = departureOf(shown.current, scene);
    shown.current = scene;
    if (departure === undefined || droppedOn.peek() === moved || wantsStillness()) return;
    const men = group.current?.querySelectorAll(".moved") ?? [];
    for (const [i, spot] of spots.filter((spot) => spot.cell === moved).entries()) {
      const { x, y } = startOf(layout, scene, departure, spot);
      men[i]?.animate({ translate: [`${x}px ${y}px`, "0 0"] }, GLIDE);
    }
  }, [scene]);

  const man = (spot: Spot) => {
    const piece = scene.pieces.get(spot.cell);
    return (
      piece?.art && (
        <g
          key={`${spot.x},${spot.y}`}
          class={`man${spot.cell === moved ? " moved" : ""}${spot.cell === lifted ? " lifted" : ""}`}
        >
          <use href={`#${id}-${piece.art.id}`} transform={standing(spot, piece)} />
        </g>
      )
    );
  };
  return (
    <g ref={group}>
      <defs>
        {[...arts.values()].map((art) => (
          <g key={art.id} id={`${id}-${art.id}`}>
            <Picture art={art} />
          </g>
        ))}
      </defs>
      {spots.filter((spot) => spot.cell !== moved).map(man)}
      {/* The man that moved comes last, so that it glides over the others. */}
      {spots.filter((spot) => spot.cell === moved).map(man)}
    </g>
  );
}
