// Takes a pupil to their board as a game begins, and back to the class once it is over or they are removed.
import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import { href, navigate, path } from "../shell/router";
import type { Class } from "../wire/api";
import messages from "./messages.json";
import { isUnfinished, latestBoards } from "./rounds";

const text = translator(messages);

/** Long enough to see how the game ended. */
const LAST_LOOK_MS = 8000;

function gameOf(view: Class | null): string | undefined {
  return view?.role === "pupil" ? latestBoards(view).find(isUnfinished)?.match : undefined;
}

export function escort(before: Class | null, now: Class): void {
  const [played, playing] = [gameOf(before), gameOf(now)];
  const atBoard = () => path.peek() === `room/${played}`;
  const toClass = () => navigate(href(`class/${now.code}`));
  if (before?.role === "pupil" && now.role !== "pupil") toClass();
  else if (playing && playing !== played) navigate(href(`room/${playing}`));
  else if (played && !playing && atBoard()) {
    const timer = setTimeout(() => atBoard() && toClass(), LAST_LOOK_MS);
    notice.value = {
      text: () => text("goingBack"),
      action: { label: () => text("stay"), run: () => clearTimeout(timer) },
    };
  }
}
