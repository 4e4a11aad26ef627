import { useEffect, useState } from "preact/hooks";
import { explainOnline } from "../../online/connection";
import { useBusy } from "../../online/useBusy";
import { Refused } from "../../rules/refusal";
import { notice } from "../../shell/notice";
import type { Offer } from "../../wire/automaton";
import { engine } from "./engine";
import { type SeasonProps, type Sitting, secondOf, takeSeat } from "./sitting";
import { useLatest } from "./useLatest";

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
  const cause = offer?.refusal ? new Refused(offer.refusal, "season") : failure;
  return { offer, objection: cause ? explainOnline(cause) : null };
}

/** Makes moves, first taking a seat if need be, and reports a refusal. */
export function useMover({ room, sitting }: SeasonProps): [busy: boolean, (order: string, then?: () => void) => void] {
  const [busy, run] = useBusy();
  return [
    busy || room.sending.value !== null,
    (action, then) =>
      run(async (signal) => {
        if (notice.peek()?.error) notice.value = null;
        if (sitting.match.seat === null) await takeSeat(room, signal);
        await room.send({ type: "act", action });
        then?.();
      }),
  ];
}
