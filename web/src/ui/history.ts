import { batch, signal } from "@preact/signals";

/** How many changes can be undone. */
export const MAX_UNDO = 200;

/** The states that an editor has been through, and those that it has gone back from. */
export class History<State> {
  readonly now = signal<State | null>(null);
  private readonly past = signal<readonly State[]>([]);
  private readonly future = signal<readonly State[]>([]);

  get undoable(): number {
    return this.past.value.length;
  }

  get redoable(): number {
    return this.future.value.length;
  }

  /** Moves on to a state. What had been undone can then no longer be redone. */
  push(next: State): void {
    const now = this.now.peek();
    batch(() => {
      if (now) this.past.value = [...this.past.peek(), now].slice(-MAX_UNDO);
      this.future.value = [];
      this.now.value = next;
    });
  }

  /** False if there is nothing to undo, or to redo. */
  travel(way: Way): boolean {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const [now, next] = [this.now.peek(), from.peek().at(-1)];
    if (!now || !next) return false;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), now];
      this.now.value = next;
    });
    return true;
  }
}

export type Way = "undo" | "redo";

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. So does Command. */
export function wayOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Way | null {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}
