// What a screen reader says of men and their moves.
import type { Cell, Scene } from "../../board/scene";
import { translator } from "../../i18n/translate";
import type { Figure, Layout, Man, Tableau } from "../../wire/diagram";
import type { MenGame, Seat, Selected } from "./men-game";
import messages from "./messages.json";
import { isDrop, movesOfSelected, UP } from "./scene";

const text = translator(messages);

/** Up and down are as the reader sees the board. */
export function facingText({ facing = UP }: Figure, flipped: boolean): string {
  return text((facing === UP) !== flipped ? "up" : "down");
}

export function handLabel(game: MenGame, seat: Seat): string {
  return text("hand", { side: game.seatName(seat) });
}

export function heldText(game: MenGame, role: string, count: number): string {
  return text("held", { figure: game.figureName({ role }), count });
}

export function manText(game: MenGame, man: Omit<Man, "cell">): string {
  return text("man", { side: game.seatName(man.seat), figure: game.figureName(man) });
}

export function squareText(
  game: MenGame,
  layout: Layout,
  { men }: Pick<Tableau, "men">,
  { pieces, marks, movement }: Scene,
  cell: Cell,
  flipped: boolean,
): string {
  const man = men.find((man) => man.cell === cell);
  // With no seams, a piece's owner tells its facing.
  const faces = pieces.get(cell)?.facing !== undefined && layout.seams.length > 0;
  return [
    layout.names[cell],
    man ? manText(game, man) : text("empty"),
    man && faces && facingText(man, flipped),
    movement?.selected === cell && text("selected"),
    movement?.reach.has(cell) && text(man ? "canTake" : "canGo"),
    movement?.checked === cell && text("inCheck"),
    marks.last.includes(cell) && text("lastMove"),
    marks.hint.includes(cell) && text("hint"),
  ]
    .filter(Boolean)
    .join(text("comma"));
}

/** Where the selected man can go, or else the last move spelled out. */
export function newsText(game: MenGame, { names }: Layout, tableau: Tableau, selected: Selected | null): string {
  const { last, men } = tableau;
  if (selected !== null) {
    const squares = [...new Set(movesOfSelected(tableau, selected).map(({ to }) => names[to]))];
    if (squares.length === 0) return text("stuck");
    if (typeof selected === "string") return text("dropCount", { count: squares.length });
    return text("goesTo", { squares: squares.join(text("comma")) });
  }
  const mover = men.find(({ cell }) => cell === last?.to);
  if (!last || !mover) return "";
  const values = { man: manText(game, mover), from: names[last.from] ?? "", to: names[last.to] ?? "" };
  return text(isDrop(last) ? "dropped" : "moved", values);
}
