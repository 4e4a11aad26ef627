import { useMemo } from "preact/hooks";
import { useAnswer } from "../../../ui/useAnswer";
import type { Film } from "../../../wire/arcade";
import type { Fault } from "../../../wire/review";
import type { Plan } from "../board/Plan";
import { engine } from "../engine";
import { recordBefore } from "./reel";

/** Draws the turn that Seer would have played, as a draft on the view from which it chose. */
export function useBetterTurn(film: Film, fault: Fault | null): Plan | undefined {
  const { value: preview } = useAnswer(
    async (signal) => {
      if (!fault) return null;
      const { view } = await engine.turn({ record: recordBefore(film, fault.turn), seat: fault.seat }, signal);
      return engine.preview({ view: { ...view, run: undefined }, action: fault.better }, signal);
    },
    [fault],
  );
  return useMemo(
    () => (preview ? { drafted: preview.pieces, paths: preview.paths, highlights: preview.pieces } : undefined),
    [preview],
  );
}
