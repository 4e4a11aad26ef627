// What a player sends to a season.
import { signIn } from "../../online/connection";
import type { Room } from "../../online/room/room";
import { useBusy } from "../../online/useBusy";
import { notice } from "../../shell/notice";
import type { SeasonProps } from "./sitting";

export async function takeSeat(room: Room, signal: AbortSignal): Promise<void> {
  await signIn(signal);
  await room.send({ type: "join" });
  signal.throwIfAborted();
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
