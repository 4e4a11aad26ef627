import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { PieceArt, Tower } from "./art";
import type { Orientation } from "./orientation";
import { isLit, keyOf, type Scene } from "./scene";

/** The towers and squares, and the towers remembered in the dark. */
export function Standing({ scene, orientation }: { scene: Scene; orientation: Orientation }): JSX.Element {
  const id = useId();
  const towers = scene.standing.filter(({ kind }) => kind === "tower");
  return (
    <>
      {Array.from({ length: scene.field.seats }, (_, seat) => (
        <radialGradient key={seat} id={`${id}-${seat}`} class="mp-glow" data-seat={seat}>
          <stop stop-opacity="0.36" />
          <stop offset="0.4" stop-opacity="0.09" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
      ))}
      {/* An inner SVG keeps the glow on the board. */}
      <svg width={orientation.width} height={orientation.height} aria-hidden="true">
        {towers.map((tower) => (
          <circle
            key={keyOf(tower)}
            class="mp-halo"
            r="140"
            transform={orientation.place(tower)}
            fill={`url(#${id}-${tower.seat})`}
          />
        ))}
      </svg>
      {scene.standing.map((piece) => (
        <g key={`${keyOf(piece)}${piece.kind}`} data-seat={piece.seat} transform={orientation.place(piece)}>
          <g class={isLit(scene, piece) ? "mp-piece" : "mp-piece mp-unlit"}>
            <PieceArt kind={piece.kind} seat={piece.seat} />
          </g>
        </g>
      ))}
      {scene.marks.map((mark) => (
        <g key={`${keyOf(mark)}mark`} class="mp-mark" data-seat={mark.seat} transform={orientation.place(mark)}>
          <Tower seat={mark.seat} />
          <rect
            x={28 - 22 * String(mark.step).length}
            y="10"
            width={22 + 22 * String(mark.step).length}
            height="42"
            rx="21"
          />
          <text x={39 - 11 * String(mark.step).length} y="43">
            {mark.step}
          </text>
        </g>
      ))}
    </>
  );
}
