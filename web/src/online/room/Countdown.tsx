import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { durationText } from "../wording";

const TICK_MS = 200;
const LOW_MS = 20_000;

interface Props {
  /** The time that was left at the moment `at`. */
  ms: number;
  at: number;
  running: boolean;
}

/** Only a picture of the server's clock: reaching zero here decides nothing. */
export function Countdown({ ms, at, running }: Props): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  const left = running ? ms - (performance.now() - at) : ms;
  // As a timer it is not read out at each tick, even inside a status.
  return (
    <span class={left < LOW_MS ? "countdown low" : "countdown"} role="timer" aria-live="off">
      {durationText(left)}
    </span>
  );
}
