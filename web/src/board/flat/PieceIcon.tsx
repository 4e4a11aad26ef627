import type { JSX } from "preact";
import type { Art, Piece } from "../scene";
import { StoneIcon } from "./StoneArt";
import "./piece-icon.css";

const paint = (token: string | undefined) => (token ? `var(${token})` : "none");

/** A man's picture, 100 across and centred on the origin. */
export function Picture({ art }: { art: Art }): JSX.Element {
  return (
    <g class="picture">
      {art.layers.map((layer, i) =>
        "glyph" in layer ? (
          <text key={i} y={layer.y} font-size={layer.size} style={{ fill: paint(layer.fill) }}>
            {layer.glyph}
          </text>
        ) : (
          <path
            key={i}
            d={layer.path}
            style={{ fill: paint(layer.fill), stroke: paint(layer.stroke) }}
            stroke-width={layer.strokeWidth}
          />
        ),
      )}
    </g>
  );
}

/** A stone or a man the size of a letter. `flipped` turns one that has a facing, as it does the board. */
export function PieceIcon({ piece, flipped = false }: { piece: Piece; flipped?: boolean }): JSX.Element {
  if (!piece.art) return <StoneIcon owner={piece.owner} />;
  const degrees = piece.facing === undefined ? 0 : 45 * piece.facing + (flipped ? 180 : 0);
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <g transform={`rotate(${degrees})`}>
        <Picture art={piece.art} />
      </g>
    </svg>
  );
}
