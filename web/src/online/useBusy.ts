import { effect } from "@preact/signals";
import { useState } from "preact/hooks";
import { Task } from "../play/task";
import { path } from "../shell/router";
import { report } from "./connection";

/**
 * Runs a form's request, one at a time, and reports its failure. Leaving the page abandons it. Losing the form
 * does not, since live news of the request's own effect may replace the form before the answer comes.
 */
export function useBusy(): [boolean, (work: (signal: AbortSignal) => Promise<void>) => void] {
  const [busy, setBusy] = useState(false);
  return [
    busy,
    (work) => {
      if (busy) return;
      setBusy(true);
      const [task, page] = [new Task(report), path.peek()];
      const stopWatching = effect(() => {
        if (path.value !== page) task.cancel();
      });
      void task.run(work).then(() => {
        stopWatching();
        setBusy(false);
      });
    },
  ];
}
