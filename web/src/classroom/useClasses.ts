import { useEffect } from "preact/hooks";
import { report } from "../online/connection";
import { request } from "../online/http";
import { useAnswer } from "../ui/useAnswer";
import type { Classes } from "../wire/api";

/** The guest's classes and the server's addresses, or null until they arrive. */
export function useClasses(): Classes | null {
  const { value, failure } = useAnswer((signal) => request<Classes>("/classes", signal), []);
  useEffect(() => {
    if (failure) report(failure.error);
  }, [failure]);
  return value;
}
