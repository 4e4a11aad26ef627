import { useEffect, useMemo } from "preact/hooks";
import { Task } from "./task";

/** A task that is cancelled when its component goes. */
export function useTask(onError: (error: unknown) => void): Task {
  const task = useMemo(() => new Task(onError), []);
  useEffect(() => () => task.cancel(), []);
  return task;
}
