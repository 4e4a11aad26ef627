import type { Cell } from "../board/scene";
import { translator } from "../i18n/translate";
import type { MenGame } from "../play/men/men-game";
import { handLabel, heldText } from "../play/men/wording";
import type { Moment } from "./editor";
import { countHeld, isMan, manOn } from "./edits";
import messages from "./messages.json";

const text = translator(messages);

/** The most changes that are read out one by one. */
const FEW = 3;

/** What a screen reader says of a change: the squares and hands that differ, or else the count of men. */
export function changesText(game: MenGame, before: Moment, now: Moment, describe: (cell: Cell) => string): string {
  const squares = [...now.layout.names.keys()].filter((cell) => {
    const [was, is] = [manOn(before.draft, cell), manOn(now.draft, cell)];
    return is ? !isMan(was, is) : was !== undefined;
  });
  const hands = ([0, 1] as const).flatMap((seat) =>
    (game.handRoles ?? [])
      .filter((role) => countHeld(before.draft, seat, role) !== countHeld(now.draft, seat, role))
      .map((role) => `${handLabel(game, seat)} ${heldText(game, role, countHeld(now.draft, seat, role))}`),
  );
  if (squares.length + hands.length > FEW) return text("census", { count: now.draft.men.length });
  return [...squares.map(describe), ...hands].join(text("separator"));
}
