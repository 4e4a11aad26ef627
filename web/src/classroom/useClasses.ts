import { useEffect, useState } from "preact/hooks";
import { report } from "../online/connection";
import { request } from "../online/http";
import { Task } from "../play/task";
import type { Classes } from "../wire/api";

/** The guest's classes and the server's addresses, or null until they arrive. */
export function useClasses(): Classes | null {
  const [classes, setClasses] = useState<Classes | null>(null);
  useEffect(() => {
    const task = new Task(report);
    void task.run(async (signal) => setClasses(await request<Classes>("/classes", signal)));
    return () => task.cancel();
  }, []);
  return classes;
}
