import type { Cell, Scene } from "../../board/scene";
import { translator } from "../../i18n/translate";
import type { Layout } from "../../wire/diagram";
import type { Described } from "../grid-game";
import messages from "./messages.json";

const text = translator(messages);

/** What a screen reader says of a point. `more` is what only its game knows. */
export function pointText(game: Described, layout: Layout, scene: Scene, cell: Cell, more: string[] = []): string {
  const piece = scene.pieces.get(cell);
  const winning = scene.paths.some((path) => path.some((step) => step.cell === cell));
  return [
    layout.names[cell],
    piece ? game.seatName(piece.owner) : text("empty"),
    ...more,
    scene.marks.last.includes(cell) && text("lastMove"),
    scene.marks.hint.includes(cell) && text("hint"),
    winning && text("winningLine"),
  ]
    .filter(Boolean)
    .join(text("comma"));
}
