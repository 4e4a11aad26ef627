import { useEffect, useMemo, useState } from "preact/hooks";
import { Review } from "../../play/review";
import { Task } from "../../play/task";
import { rules } from "../../rules/client";
import type { Layout } from "../../wire/diagram";
import type { GameRecord } from "../../wire/game";
import { report } from "../connection";

export interface OnlineBoard {
  layout: Layout | null;
  /** Set if the layout failed to load. */
  retry: (() => void) | null;
  review: Review;
}

/** The board of a match, from the same rules that the server runs, and a way to look back through its game. */
export function useOnlineBoard(record: GameRecord): OnlineBoard {
  const [layout, setLayout] = useState<Layout | "failed" | null>(null);
  const [tries, setTries] = useState(0);
  const review = useMemo(() => new Review(rules, report), []);
  useEffect(() => () => review.close(), [review]);
  // A match never changes its board, so the first record will do.
  useEffect(() => {
    const task = new Task(() => setLayout("failed"));
    setLayout(null);
    void task.run(async (signal) => setLayout(await rules.layout(record, signal)));
    return () => task.cancel();
  }, [tries]);
  return layout === "failed"
    ? { layout: null, retry: () => setTries(tries + 1), review }
    : { layout, retry: null, review };
}
