// Tools for drawing men. A path here has only the commands M, L, C and Z, so its numbers are all pairs of x and y.

const PAIR = /(-?[\d.]+) (-?[\d.]+)/g;

function moved(path: string, move: (x: number, y: number) => readonly [number, number]): string {
  return path.replace(PAIR, (_, x, y) =>
    move(Number(x), Number(y))
      .map((n) => Number(n.toFixed(1)))
      .join(" "),
  );
}

/** Scales a path about the origin, and then shifts it. */
export function placed(path: string, scale: number, dx = 0, dy = 0): string {
  return moved(path, (x, y) => [x * scale + dx, y * scale + dy]);
}

/** Turns a path clockwise about the origin. */
export function turned(path: string, eighths: number): string {
  const [sin, cos] = [Math.sin((eighths * Math.PI) / 4), Math.cos((eighths * Math.PI) / 4)];
  return moved(path, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
}

/** The commands that lead from an open path's end back to its start. */
function retraced(path: string): string {
  const points = (path.match(PAIR) ?? []).reverse().slice(1);
  return (path.match(/[LC]/g) ?? [])
    .reverse()
    .map((command) => command + points.splice(0, command === "C" ? 3 : 1).join(" "))
    .join("");
}

/**
 * Closes a profile, which starts and ends on the upright axis, with a copy `width` times as wide.
 * The default gives the whole symmetrical shape, and a fraction gives a sliver down its right side.
 */
export function closed(profile: string, width = -1): string {
  return `${profile}${retraced(moved(profile, (x, y) => [x * width, y]))}Z`;
}

/** The profile of a ball on the axis. */
export function ball(y: number, radius: number): string {
  return placed("M0 -10C5.5 -10 10 -5.5 10 0C10 5.5 5.5 10 0 10", radius / 10, 0, y);
}

export function disc(x: number, y: number, radius: number): string {
  return placed(closed(ball(0, radius)), 1, x, y);
}
