// The board in words, for a screen reader.
import { translator } from "../../../i18n/translate";
import type { Piece, Point } from "../../../wire/minpentai";
import { kindName, seatName } from "../names";
import messages from "./messages.json";
import type { Orientation } from "./orientation";
import type { Plan } from "./Plan";
import { isLit, keyOf, type Scene, same } from "./scene";

const text = translator(messages);

/** Headings are told as they lie on the screen, since the arrow keys follow that. */
function pieceText({ kind, seat, heading }: Piece, orientation: Orientation): string {
  const piece = text("owned", { seat: seatName(seat), kind: kindName(kind) });
  return heading ? text("headed", { piece, heading: text(orientation.headingOnScreen(heading)) }) : piece;
}

export function squareText(square: Point, scene: Scene, plan: Plan, orientation: Orientation): string {
  const here = (point: Point) => same(point, square);
  const gliders = scene.gliders.filter(({ gone }) => !gone).map((glider) => ({ ...glider, kind: "glider" as const }));
  const contents = [
    ...scene.field.rocks.filter(here).map(() => kindName("rock")),
    ...[...scene.standing, ...gliders].filter(here).map((piece) => pieceText(piece, orientation)),
    ...(plan.drafted ?? []).filter(here).map((piece) => text("drafted", { piece: pieceText(piece, orientation) })),
    ...scene.marks
      .filter(here)
      .map(({ seat, step }) =>
        text("lastSeen", { piece: pieceText({ ...square, kind: "tower", seat }, orientation), step }),
      ),
    ...(plan.paths ?? [])
      .filter(({ points: [start] }) => start && here(start))
      .flatMap(({ end, points }) =>
        end
          ? [text("hits", { square: keyOf(end) })]
          : points.slice(-1).map((last) => text("fliesTo", { square: keyOf(last) })),
      ),
  ];
  if (!isLit(scene, square)) contents.push(text("dark"));
  else if (contents.length === 0) contents.push(text(plan.open?.some(here) ? "open" : "empty"));
  if (plan.highlights?.some(here)) contents.push(text("highlighted"));
  return [keyOf(square), ...contents].join(text("comma"));
}
