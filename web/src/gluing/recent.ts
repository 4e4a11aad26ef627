// The custom boards that were last played on or shared in this browser.
import { readStored, writeStored } from "../shell/storage";
import { isCustom } from "../surfaces/surfaces";
import type { Request as Board } from "../wire/topology";

const KEY = "boards/recent";
const MOST = 8;

/** Newest first. Whatever else is stored there counts as none. */
export function recentBoards(): Board[] {
  try {
    const stored: Board[] = JSON.parse(readStored(KEY) ?? "[]");
    return stored.filter(({ surface, size }) => isCustom(surface) && Number.isInteger(size));
  } catch {
    return [];
  }
}

/** The board's name must be canonical. */
export function rememberBoard({ surface, size }: Board): void {
  const others = recentBoards().filter((board) => board.surface !== surface);
  writeStored(KEY, JSON.stringify([{ surface, size }, ...others].slice(0, MOST)));
}
