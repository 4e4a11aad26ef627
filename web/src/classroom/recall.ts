// A tablet that has slept often reloads its tab. On whatever page that is, its pupil must still be in the class.
import { readForTab, writeForTab } from "../shell/storage";

const KEY = "class";

/** With null, forgets it. Without storage, the class's own page still outlasts a reload. */
export function rememberClass(code: string | null): void {
  writeForTab(KEY, code);
}

export async function recallClass(): Promise<void> {
  const code = readForTab(KEY);
  if (!code) return;
  const attendance = await import("./attendance").catch(() => null); // with no network there is no class to attend
  attendance?.resume(code);
}
