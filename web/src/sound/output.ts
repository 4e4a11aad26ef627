// The page's one audio context, which is not made until the browser will let it sound: making it sooner logs a warning.

let context: AudioContext | null = null;

function mayAutoplay(): boolean {
  const { getAutoplayPolicy } = navigator as { getAutoplayPolicy?: (kind: string) => string };
  if (getAutoplayPolicy) return getAutoplayPolicy.call(navigator, "audiocontext") === "allowed";
  // An element that may not play stays paused, and says nothing in the console.
  const probe = new Audio();
  probe.play().catch(() => {});
  const allowed = !probe.paused;
  probe.pause();
  return allowed;
}

/** Null while autoplay is blocked, and in a browser with no Web Audio. */
export function openOutput(): AudioContext | null {
  if (context?.state === "running") return context;
  if (typeof AudioContext === "undefined" || !mayAutoplay()) return null;
  context ??= new AudioContext({ latencyHint: "balanced" });
  context.resume().catch(() => {}); // a phone refuses during a call, and the next gesture tries again
  return context;
}

/** Keys by which one may be on the way to the pause button. */
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta", "Escape"];

/** Calls back on each gesture that can lift a block on autoplay, unless it is within the element given. */
export function onGesture(outside: () => Element | null, callback: () => void): () => void {
  const listening = new AbortController();
  const listener = (event: Event) => {
    if (event instanceof KeyboardEvent && PASSING_KEYS.includes(event.key)) return;
    if (!(event.target instanceof Node && outside()?.contains(event.target))) callback();
  };
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}
