import type { ComponentProps } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { wantsStillness } from "../../../../ui/motion";
import type { Transport } from "../../Transport";
import { StandContext } from "../stand";

/** Goes round a film's frames while it is in sight. Under reduced motion it waits to be started. */
export function useClock(frames: number, perSecond: number, starts = true): ComponentProps<typeof Transport> {
  const { inSight } = useContext(StandContext);
  const [generation, setGeneration] = useState(0);
  const [direction, setDirection] = useState<-1 | 0 | 1>(() => (starts && !wantsStillness() ? 1 : 0));

  useEffect(() => {
    if (!inSight || direction === 0 || frames === 0) return;
    const timer = setInterval(() => setGeneration((now) => (now + direction + frames) % frames), 1000 / perSecond);
    return () => clearInterval(timer);
  }, [inSight, direction, frames, perSecond]);

  return {
    generation,
    min: 0,
    max: frames - 1,
    direction,
    play: setDirection,
    pause: () => setDirection(0),
    goTo: (to) => {
      setDirection(0);
      setGeneration((to + frames) % frames);
    },
  };
}
