/** Such as 1:05 or 2:00:00. It rounds up, so that zero is shown only when the time is gone. */
export function durationText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
