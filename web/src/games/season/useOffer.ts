import { useEffect, useState } from "preact/hooks";
import { explainOnline } from "../../online/connection";
import { Refused } from "../../rules/refusal";
import { useLatest } from "../../ui/useLatest";
import type { Offer } from "../../wire/automaton";
import { engine } from "./engine";
import { type Sitting, secondOf } from "./sitting";

const TICK_MS = 1000;

/** What a move costs now, or why it cannot be made. A sigil's price falls by the second. */
export function useOffer(sitting: Sitting, move: string | null): { offer: Offer | null; objection: string | null } {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = move?.startsWith("plant") ? setInterval(() => setTick(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [move]);
  const { value: offer, failure } = useLatest(
    move,
    (move, signal) => engine.offer({ view: sitting.view, move, time: secondOf(sitting) }, signal),
    [sitting, tick],
  );
  const cause = offer?.refusal ? new Refused(offer.refusal, "season") : failure?.error;
  return { offer, objection: cause ? explainOnline(cause) : null };
}
