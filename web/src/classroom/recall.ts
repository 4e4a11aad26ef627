// A tablet that has slept often reloads its tab. On whatever page that is, its pupil must still be in the class.
const KEY = "tabletope/v1/class";

/** With null, forgets it. */
export function rememberClass(code: string | null): void {
  try {
    if (code) sessionStorage.setItem(KEY, code);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, the class's own page still outlasts a reload.
  }
}

export async function recallClass(): Promise<void> {
  try {
    const code = sessionStorage.getItem(KEY);
    if (code) (await import("./attendance")).resume(code);
  } catch {
    // Likewise, or with no network there is no class to attend.
  }
}
