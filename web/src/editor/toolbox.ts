// What a tap or a drag does, which depends on the tool in use and on the man that has been picked up.
import { signal } from "@preact/signals";
import type { Cell, PickedBy } from "../board/scene";
import type { Seat } from "../play/men/men-game";
import type { Composition, Draft } from "../wire/compose";
import type { Figure } from "../wire/diagram";
import {
  type Edit,
  emptied,
  isMan,
  type Loose,
  manOn,
  otherForm,
  type Place,
  put,
  reform,
  stamp,
  taken,
} from "./edits";

export type Verb = "move" | "erase" | "promote" | "turn";

/** A verb, or a man of the palette to put down. */
type Tool = Verb | Loose;

/** A man that has been selected or is being dragged. One from the palette comes from nowhere. */
interface Grip {
  man: Loose;
  from: Place | null;
}

/** The verbs that can do something on a board with these figures. */
export function verbsFor(figures: Figure[][]): Verb[] {
  const possible = (how: "promote" | "turn") =>
    figures[0]?.some((figure) => otherForm(figures, { ...figure, seat: 0 }, how));
  return ["move", "erase", ...(["promote", "turn"] as const).filter(possible)];
}

export class Toolbox {
  readonly tool = signal<Tool>("move");
  readonly grip = signal<Grip | null>(null);

  constructor(
    private readonly edit: (change: Edit) => void,
    /** The roles that a hand may hold. */
    private readonly handRoles: readonly string[] = [],
  ) {}

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.release();
  }

  lift(grip: Grip): void {
    this.grip.value = grip;
  }

  release(): void {
    this.grip.value = null;
  }

  /** Lets go of a man, and puts away a tool, that the position no longer has. */
  settle({ draft, figures }: Pick<Composition, "draft" | "figures">): void {
    const [tool, grip] = [this.tool.value, this.grip.value];
    if (typeof grip?.from === "number" && !isMan(manOn(draft, grip.from), grip.man)) this.release();
    if (typeof tool === "string" && !verbsFor(figures).includes(tool)) this.choose("move");
  }

  pickSquare(shown: Draft, cell: Cell, by: PickedBy): void {
    const tool = this.tool.value;
    const man = manOn(shown, cell);
    if (by !== "lift" && this.grip.value) this.putDown(cell);
    else if (by === "drop") return;
    else if (by === "lift" || tool === "move") this.grip.value = man ? { man, from: cell } : null;
    else if (tool === "erase") this.edit(({ draft }) => emptied(draft, cell));
    else if (typeof tool === "string") this.edit(reform(cell, tool));
    else this.edit(stamp(cell, tool));
  }

  /** A tap on a role in a hand adds one, or with the eraser takes one away. */
  tapHand(seat: Seat, role: string): void {
    const hand = { hand: seat };
    if (this.grip.value) this.putDown(hand);
    else if (this.tool.value === "erase") this.edit(({ draft }) => taken(draft, hand, role));
    else this.edit(({ draft }) => put(draft, hand, { seat, role }));
  }

  /** Puts the gripped man in a place, or with none throws it away. A king stays out of the hands. */
  putDown(to: Place | null): void {
    const grip = this.grip.value;
    this.release();
    if (!grip) return;
    const { man, from } = grip;
    if (to !== null && typeof to !== "number" && !this.handRoles.includes(man.role)) return;
    this.edit(({ draft }) => {
      const rest = from === null ? draft : taken(draft, from, man.role);
      return to === null ? rest : put(rest, to, man);
    });
  }
}
