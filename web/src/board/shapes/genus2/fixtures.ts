// Boards of genus two for the tests, glued as the rules glue them.
import type { Gluing } from "./net";

/** Only the four straight steps are filled in. */
export function gluingOf(width: number, half: number, first: number, count: number): Gluing {
  const height = 2 * half;
  const next = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const beyond = y % half >= first && y % half < first + count ? y + half : y;
    const at = (column: number, row: number): number => ((row + height) % height) * width + ((column + width) % width);
    const right = at(x + 1, x === width - 1 ? beyond : y);
    const left = at(x - 1, x === 0 ? beyond : y);
    return [at(x, y - 1), -1, right, -1, at(x, y + 1), -1, left, -1];
  });
  return { width, height, next: next.flat() };
}

export const SHOGI = gluingOf(9, 9, 3, 3);
export const CHESS = gluingOf(8, 7, 2, 2);

export function goOf(size: number): Gluing {
  const first = Math.floor(size / 3);
  return gluingOf(size, size, first, size - 2 * first);
}
