import { useEffect, useMemo, useState } from "preact/hooks";
import { type GridGame, type GridView, newRecord } from "../../play/grid-game";
import { Review } from "../../play/review";
import { Task } from "../../play/task";
import { rules } from "../../rules/client";
import type { Snapshot as Match } from "../../wire/api";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import { report } from "../connection";

interface OnlineBoard {
  /** The last position that is ready to draw. It stays up while the rules replay the next. */
  latest: { layout: Layout; snapshot: Snapshot } | null;
  /** Whether that is the match's own position. */
  current: boolean;
  /** Set if the rules failed. */
  retry: (() => void) | null;
  review: Review;
}

/** The board of a match, from the same rules that the server runs, and a way to look back through its game. */
export function useOnlineBoard(game: GridGame, match: Match): OnlineBoard {
  const record = newRecord(match.game, match.options, (match.view as GridView).history);
  const [answer, setAnswer] = useState<{ layout: Layout; replayed?: Snapshot; of: string } | "failed" | null>(null);
  const [tries, setTries] = useState(0);
  const review = useMemo(() => new Review(rules, report), []);
  useEffect(() => () => review.close(), [review]);

  // A tableau or a goban comes only from a replay.
  const wanted = game.drawsView ? "" : record.actions.join(" ");
  const ready = answer === "failed" ? null : answer;
  useEffect(() => {
    const task = new Task(() => setAnswer("failed"));
    setAnswer(ready);
    void task.run(async (signal) => {
      const layout = ready?.layout ?? (await rules.layout(record, signal)); // a match never changes its board
      setAnswer({ layout, replayed: game.drawsView ? undefined : await rules.replay(record, signal), of: wanted });
    });
    return () => task.cancel();
  }, [wanted, tries]);

  const served = { record, turn: { seats: match.toMove, result: match.result }, view: match.view };
  // The history alone does not tell of a resignation or a fallen flag.
  const replayed = ready?.replayed && (match.result ? { ...ready.replayed, turn: served.turn } : ready.replayed);
  return {
    latest: ready && { layout: ready.layout, snapshot: replayed ?? served },
    current: ready?.of === wanted,
    retry: answer === "failed" ? () => setTries(tries + 1) : null,
    review,
  };
}
