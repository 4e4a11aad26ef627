// The address bar. A held key can change a page's URL faster than browsers allow: Safari throws at the 101st change
// in 30 s, and Chromium ignores what is too much. So after a burst the bar is written less often, and lags a little.
const BURST = 30;
const RECOVERY_MS = 500;

let spent = 0;
let unwritten: string | null = null;

/** The path and query, as they will be once the bar has caught up. */
export function address(): string {
  return unwritten ?? location.pathname + location.search;
}

export function replaceAddress(url: string): void {
  unwritten = url;
  if (spent < BURST) write();
}

export function pushAddress(url: string): void {
  write();
  history.pushState(null, "", url);
}

/** Calls back when the reader has gone back or forward. */
export function onTravel(callback: () => void): void {
  addEventListener("popstate", () => {
    unwritten = null; // it was meant for the entry that was left
    callback();
  });
}

function write(): void {
  if (unwritten === null) return;
  history.replaceState(null, "", unwritten);
  unwritten = null;
  if (++spent === 1) setTimeout(recover, RECOVERY_MS);
}

function recover(): void {
  if (--spent > 0) setTimeout(recover, RECOVERY_MS);
  write();
}
