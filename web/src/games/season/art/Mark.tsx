import type { JSX } from "preact";
import { type Condition, CRACK, FREE, inkOf, type Owner, PLATES, RUIN } from "./marks";
import "./art.css";

interface Props {
  /** Without one the site is free. */
  owner?: Owner;
  player?: number;
  condition?: Condition;
}

/** A site's mark inside an SVG whose unit is a cell. */
export function Mark({ owner, player = 0, condition = "standing" }: Props): JSX.Element {
  if (!owner) return <path class="season-free" d={FREE} />;
  if (condition === "ruin") return <path class="season-ruin" d={RUIN} />;
  return (
    <g style={{ color: `var(--${inkOf(owner, player)})` }}>
      <path class="season-plate" d={PLATES[owner]} />
      {condition === "cracked" ? <path class="season-crack" d={CRACK} /> : <Tiles rows={["oo", "oo"]} />}
    </g>
  );
}

export function MarkIcon(props: Props): JSX.Element {
  return (
    <svg class="season-icon" viewBox="-5 -5 10 10" aria-hidden="true">
      <Mark {...props} />
    </svg>
  );
}

/** Live cells, centred on the origin. */
export function Tiles({ rows }: { rows: readonly string[] }): JSX.Element {
  const squares = rows.flatMap((row, y) =>
    [...row].map((cell, x) =>
      cell === "o" ? `M${x - row.length / 2} ${y - rows.length / 2}m.07.07h.86v.86h-.86z` : "",
    ),
  );
  return <path class="season-tiles" d={squares.join("")} />;
}

export function PieceIcon({ rows }: { rows: readonly string[] }): JSX.Element {
  const side = Math.max(5, rows.length);
  return (
    <svg class="season-icon" viewBox={`${-side / 2} ${-side / 2} ${side} ${side}`} aria-hidden="true">
      <Tiles rows={rows} />
    </svg>
  );
}
