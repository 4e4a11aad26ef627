import { useRef } from "preact/hooks";
import { type Latest, useLatest } from "../../../ui/useLatest";
import { type Grid, unpack } from "../../critters/board/cells";
import { engine } from "../engine";
import type { Sitting } from "../sitting";
import { type Replay, replayOf } from "./replay";
import { type Site, sitesOf } from "./sites";

/** The board of one view. */
export interface Survey {
  cells: Grid;
  sites: Site[];
  /** Where things will move during the next bell, and the sites that would then fail. The weather is unknown. */
  traffic: Grid;
  failing: number[];
  /** The bell whose replay leads up to it. */
  replay: Replay | null;
}

export function useSurvey(sitting: Sitting, attempt: number): Latest<Survey> {
  const kept = useRef<Replay | null>(null);
  return useLatest(
    sitting.match.id,
    async (_, signal) => {
      const { view } = sitting;
      const { cells, anchors, traffic, failing } = await engine.field({ view }, signal);
      if (view.last && view.last.number !== kept.current?.bell.number)
        kept.current = replayOf(view.last, await engine.peal({ view }, signal));
      return {
        cells: unpack(cells),
        sites: sitesOf(sitting, anchors),
        traffic: unpack(traffic),
        failing,
        replay: kept.current,
      };
    },
    [sitting, attempt],
  );
}
