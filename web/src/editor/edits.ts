// Changes to a draft. None asks whether the outcome is legal: the rules say that afterwards.
import type { Cell } from "../board/scene";
import type { Seat } from "../play/men/men-game";
import type { Composition, Draft } from "../wire/compose";
import type { Figure, Layout, Man } from "../wire/diagram";

/** A man that is on no square. */
export type Loose = Omit<Man, "cell">;

export type Edit = (now: Pick<Composition, "draft" | "figures">) => Draft;

/** Where a man is taken from or put: a square, or a hand. */
export type Place = Cell | { hand: Seat };

export function manOn({ men }: Draft, cell: Cell): Man | undefined {
  return men.find((man) => man.cell === cell);
}

function sameFigure(a: Figure, b: Figure): boolean {
  return a.role === b.role && Boolean(a.promoted) === Boolean(b.promoted) && (a.facing ?? 0) === (b.facing ?? 0);
}

export function isMan(found: Loose | undefined, man: Loose): boolean {
  return found?.seat === man.seat && sameFigure(found, man);
}

export function emptied(draft: Draft, cell: Cell): Draft {
  return { ...draft, men: draft.men.filter((man) => man.cell !== cell) };
}

export function countHeld({ hands }: Draft, seat: Seat, role: string): number {
  return hands[seat]?.find((held) => held.role === role)?.count ?? 0;
}

function withHeld(draft: Draft, seat: Seat, role: string, more: number): Draft {
  const count = Math.max(0, countHeld(draft, seat, role) + more);
  const hands = draft.hands.map((hand, owner) =>
    owner === seat ? [...hand.filter((held) => held.role !== role), { role, count }] : hand,
  );
  return { ...draft, hands };
}

/** Takes away whatever is on a square, or one of a role from a hand. */
export function taken(draft: Draft, from: Place, role: string): Draft {
  return typeof from === "number" ? emptied(draft, from) : withHeld(draft, from.hand, role, -1);
}

/** Puts a man on a square, in place of any that is there, or adds it to a hand. */
export function put(draft: Draft, to: Place, man: Loose): Draft {
  if (typeof to !== "number") return withHeld(draft, to.hand, man.role, 1);
  return { ...draft, men: [...emptied(draft, to).men, { ...man, cell: to }] };
}

/** Puts a man on a square, or takes it off if just such a man is there. */
export function stamp(cell: Cell, man: Loose): Edit {
  return ({ draft }) => (isMan(manOn(draft, cell), man) ? emptied(draft, cell) : put(draft, cell, man));
}

/** The form of a man that differs from it only in promotion, or only in facing, if the board has one. */
export function otherForm(figures: Figure[][], man: Loose, how: "promote" | "turn"): Figure | undefined {
  return figures[man.seat]?.find(
    (figure) =>
      !sameFigure(figure, man) &&
      sameFigure(figure, how === "promote" ? { ...man, promoted: figure.promoted } : { ...man, facing: figure.facing }),
  );
}

export function reform(cell: Cell, how: "promote" | "turn"): Edit {
  return ({ draft, figures }) => {
    const man = manOn(draft, cell);
    const figure = man && otherForm(figures, man, how);
    return figure ? put(draft, cell, { ...figure, seat: man.seat }) : draft;
  };
}

export function toggleCastling(letter: string): Edit {
  return ({ draft }) => ({
    ...draft,
    castling: draft.castling.includes(letter) ? draft.castling.replace(letter, "") : draft.castling + letter,
  });
}

export const clear: Edit = ({ draft }) => ({ ...draft, men: [], hands: draft.hands.map(() => []) });

/** The draft on another board. Each man keeps the name of its square, and is left behind if there is no such square. */
export function carriedOver(draft: Draft, from: Layout, to: Layout): Draft {
  const men = draft.men.map((man) => ({ ...man, cell: to.names.indexOf(from.names[man.cell] ?? "") }));
  const enPassant = to.names.includes(draft.enPassant) ? draft.enPassant : "";
  return { ...draft, men: men.filter(({ cell }) => cell >= 0), enPassant };
}
