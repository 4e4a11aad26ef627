// The step table of a board of genus two, for a picture or a test that has no rules to ask.
import type { Gluing } from "./net";
import type { Waist } from "./sketch";

/** Only the four straight steps are filled in. */
export function gluingOf(width: number, { half, first, count }: Waist): Gluing {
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
