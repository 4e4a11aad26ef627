import { useEffect, useMemo, useState } from "preact/hooks";
import { Task } from "../play/task";
import { report } from "./connection";

/** Runs a form's request, one at a time, and reports its failure. Leaving the page abandons it. */
export function useBusy(): [boolean, (work: (signal: AbortSignal) => Promise<void>) => void] {
  const [busy, setBusy] = useState(false);
  const task = useMemo(() => new Task(report), []);
  useEffect(() => () => task.cancel(), [task]);
  return [
    busy,
    (work) => {
      if (busy) return;
      setBusy(true);
      void task.run(work).then(() => setBusy(false));
    },
  ];
}
