import { useEffect, useMemo } from "preact/hooks";
import type { GameRecord } from "../../../wire/game";
import { engine } from "../engine";
import { Replay } from "./replay";

export function useReplay(record: GameRecord, firstTick = 0): Replay {
  const replay = useMemo(() => new Replay(engine, record), [record]);
  useEffect(() => {
    replay.goTo(firstTick);
    return () => replay.close();
  }, [replay]);
  return replay;
}
