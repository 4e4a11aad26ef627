import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../../board/scene";
import { pause } from "../../../play/task";
import { rules } from "../../../rules/client";
import { useAnswer } from "../../../ui/useAnswer";
import type { GoRequest, Snapshot } from "../../../wire/bridge";
import type { Count, Goban, Layout } from "../../../wire/diagram";

/** A guess cannot be stopped once begun, so none is asked for a position that is only stepped through. */
const SETTLE_MS = 150;

/** The count to show in play: none, the engine's, or the rules' own with every stone alive. */
export type LiveCount = "none" | "estimate" | "plain";

export interface Counting {
  /** What to show, if anything. While a count is on its way, the one before stands in. */
  count: Count | null;
  /** Whether `count` is that of this position and these marks. */
  current: boolean;
  /** Whether the engine failed to guess. Marking then starts with no stone dead. */
  failed: boolean;
  /** Marks a living chain dead, or a dead one alive. */
  toggle: (stones: readonly Cell[]) => void;
}

/** Whether one more pass would score the board as it stands. */
export function isLastCall({ record, turn }: Snapshot, goban: Goban): boolean {
  return !turn.result && goban.passes === 1 && record.options.scoring !== "agreed";
}

/**
 * The count of a position: the rules' own where they have one, else the engine's guess, and in
 * marking whatever the player makes of either. In play it is the `live` one.
 */
export function useCount(snapshot: Snapshot, goban: Goban, layout: Layout, live: LiveCount): Counting {
  const { record, turn } = snapshot;
  const marking = goban.phase === "marking" && !turn.result;
  const ruled = marking ? goban.proposed : goban.phase === "scored" || live === "plain" || isLastCall(snapshot, goban);
  const guessing = !ruled && (marking || live === "estimate");
  const guess = useAnswer(
    async (signal) => {
      if (!guessing) return null;
      await pause(SETTLE_MS, signal);
      return ask("go.guess", { record }, signal);
    },
    [goban, guessing],
  );
  const first = ruled || (marking && guess.failure) ? goban.count : guess.value;

  const [marks, setMarks] = useState<{ on: Goban; dead: Cell[] } | null>(null);
  const dead = marking && marks?.on === goban ? marks.dead : null;
  const marked = useAnswer(async (signal) => dead && ask("go.count", { record, dead }, signal), [dead]);
  const count = dead ? marked.value : first;

  const last = useRef<{ count: Count; on: Layout; marking: boolean } | null>(null);
  const failed = Boolean(guess.failure ?? marked.failure);
  // A count from play must not pass for marks, since a tap could not yet change them.
  const stale = failed || !(ruled || guessing) || last.current?.marking !== marking;
  if (count || stale) last.current = count && { count, on: layout, marking };

  return {
    count: last.current?.on === layout ? last.current.count : null,
    current: count !== null,
    failed,
    toggle(stones) {
      const before = dead ?? first?.dead;
      if (!before) return;
      const others = before.filter((cell) => !stones.includes(cell));
      setMarks({ on: goban, dead: others.length < before.length ? others : [...before, ...stones] });
    },
  };
}

function ask(method: string, request: GoRequest, signal: AbortSignal): Promise<Count> {
  return rules.ask(method, request, signal);
}
