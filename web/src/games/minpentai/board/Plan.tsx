// What is drawn over a scene while pieces are placed.
import type { JSX } from "preact";
import type { Path, Piece, Point } from "../../../wire/minpentai";
import { PieceArt } from "./art";
import { along, angleOf, type Orientation, stride } from "./orientation";
import { isLit, keyOf, type Scene, same, squaresOf } from "./scene";

export interface Plan {
  /** The squares that will take a piece. With them, the lit zone is outlined. */
  open?: readonly Point[];
  /** Pieces that are chosen, but not yet on the board. */
  drafted?: readonly Piece[];
  /** The piece under the pointer. */
  ghost?: Piece | null;
  paths?: readonly Path[];
  /** Towers that fell in the last run. */
  fallen?: readonly Piece[];
  /** Squares to draw the eye to. */
  highlights?: readonly Point[];
  refusedAt?: Point | null;
}

interface Props {
  plan: Plan;
  scene: Scene;
  orientation: Orientation;
}

function outline(scene: Scene, orientation: Orientation): string {
  const lit = (x: number, y: number) => {
    const square = orientation.toBoard({ x, y });
    return square !== null && isLit(scene, square);
  };
  return squaresOf({ width: orientation.width + 1, height: orientation.height + 1 })
    .map(
      ({ x, y }) =>
        (lit(x, y) !== lit(x - 1, y) ? `M${x} ${y}v1` : "") + (lit(x, y) !== lit(x, y - 1) ? `M${x} ${y}h1` : ""),
    )
    .join("");
}

function line(points: readonly Point[], orientation: Orientation): string {
  const at = (point: Point) => {
    const { x, y } = orientation.toScreen(point);
    return `${x + 0.5} ${y + 0.5}`;
  };
  return points
    .map((point, i) => {
      const from = points[i - 1];
      if (!from) return `M${at(point)}`;
      const by = stride(from, point);
      if (same(along(from, by, 1), point)) return `L${at(point)}`;
      return `L${at(along(from, by, 0.5))}M${at(along(point, by, -0.5))}L${at(point)}`;
    })
    .join("");
}

function Course({ path, orientation }: { path: Path; orientation: Orientation }): JSX.Element {
  const { points, end } = path;
  const last = end ?? points.at(-1);
  return (
    <g class={path.drafted ? "mp-course" : "mp-course old"} data-seat={path.seat}>
      <path class="mp-line" d={line(points, orientation)} />
      {points.map(
        (point, i) =>
          same(point, points[i + 1] ?? { x: -1, y: -1 }) && (
            <circle key={i} class="mp-turn" r="9" transform={orientation.place(point)} />
          ),
      )}
      {last && (
        <g class="mp-end" transform={orientation.place(last)}>
          <circle r={end ? 46 : 15} />
          {end && <path d="M0-58v22M0 58V36M-58 0h22M58 0H36" />}
        </g>
      )}
    </g>
  );
}

/** The part of a plan that lies under the pieces. */
export function PlanBelow({ plan, scene, orientation }: Props): JSX.Element {
  const dot = (square: Point) => {
    const { x, y } = orientation.toScreen(square);
    return `M${x + 0.5} ${y + 0.5}h0`;
  };
  return (
    <g>
      {plan.open && <path class="mp-zone" d={outline(scene, orientation)} />}
      {plan.open && <path class="mp-open" d={plan.open.map(dot).join("")} />}
      {plan.fallen?.map((tower) => (
        <path
          key={keyOf(tower)}
          class="mp-fallen"
          data-seat={tower.seat}
          d="M-20-20l40 40m0-40-40 40"
          transform={orientation.place(tower)}
        />
      ))}
      {plan.paths?.map((path, i) => (
        <Course key={i} path={path} orientation={orientation} />
      ))}
    </g>
  );
}

function Chosen({
  piece,
  orientation,
  ghost,
}: {
  piece: Piece;
  orientation: Orientation;
  ghost?: boolean;
}): JSX.Element {
  const angle = piece.heading ? angleOf(orientation.headingOnScreen(piece.heading)) : 0;
  return (
    <g class={ghost ? "mp-ghost" : "mp-drafted"} data-seat={piece.seat} transform={orientation.place(piece)}>
      {!ghost && <rect class="mp-pad" x="-46" y="-46" width="92" height="92" rx="10" />}
      <g transform={`rotate(${angle}) scale(.92)`}>
        <PieceArt kind={piece.kind} seat={piece.seat} />
      </g>
    </g>
  );
}

export function PlanAbove({
  plan: { drafted, ghost, highlights, refusedAt },
  orientation,
}: Omit<Props, "scene">): JSX.Element {
  return (
    <g>
      {highlights?.map((square) => (
        <circle key={keyOf(square)} class="mp-highlight" r="54" transform={orientation.place(square)} />
      ))}
      {drafted?.map(
        (piece) =>
          !(ghost && same(ghost, piece)) && <Chosen key={keyOf(piece)} piece={piece} orientation={orientation} />,
      )}
      {ghost && <Chosen ghost piece={ghost} orientation={orientation} />}
      {refusedAt && (
        <path
          class="mp-refused"
          d="M-24-24A34 34 0 0 1 24 24 34 34 0 0 1-24-24L24 24"
          transform={orientation.place(refusedAt)}
        />
      )}
    </g>
  );
}
