import { useRef } from "preact/hooks";
import { report } from "../../../online/connection";
import type { Room } from "../../../online/room/room";
import type { Snapshot } from "../../../wire/api";
import type { View } from "../../../wire/minpentai";
import type { Draft } from "../placing/draft";
import { useDraft } from "../placing/useDraft";

/** The player's draft, of which the server always has the latest, to play if the clock runs out. */
export function useTableDraft(room: Room, match: Snapshot, view: View): Draft | null {
  const { seat, turn, toMove } = match;
  const turnSentFromHere = useRef<number | null>(null);
  const sentFromAnotherTab = seat !== null && !toMove.includes(seat) && turnSentFromHere.current !== turn;
  return useDraft(seat === null || match.result ? null : view, {
    id: Number(sentFromAnotherTab), // starts again from what that tab sent
    initial: match.draft,
    onChange: (action) => room.draft(action, turn),
    onCommit: (action) => {
      turnSentFromHere.current = turn;
      room.send({ type: "act", action, turn }).catch(report);
    },
  });
}
