// The boards of genus two, for the tests.
import { gluingOf } from "./gluing";
import type { Gluing } from "./net";

export const SHOGI = gluingOf(9, { half: 9, first: 3, count: 3 });
export const CHESS = gluingOf(8, { half: 7, first: 2, count: 2 });

export function goOf(size: number): Gluing {
  const first = Math.floor(size / 3);
  return gluingOf(size, { half: size, first, count: size - 2 * first });
}
