import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import type { GridBoardProps } from "../../../play/grid-game";
import { IconButton } from "../../../ui/IconButton";
import type { Goban } from "../../../wire/diagram";
import messages from "./messages.json";
import type { Counting } from "./useCount";

const text = translator(messages);

type Props = Pick<GridBoardProps, "open" | "together" | "onMove"> & { goban: Goban; counting: Counting };

/** Marks that are as the opponent proposed are accepted, and others proposed. Players at one device do both at once. */
export function MarkingButtons({ goban, counting: { count, current }, open, together, onMove }: Props): JSX.Element {
  const accepts = goban.proposed && count?.proposal === goban.count.proposal;

  function agree(): void {
    if (accepts) onMove("accept");
    else if (count) onMove(count.proposal, together ? "accept" : undefined);
  }

  return (
    <>
      <IconButton labelled icon="play" label={text("resume")} disabled={!open} onClick={() => onMove("resume")} />
      <IconButton
        labelled
        primary
        icon="check"
        label={text(together ? "agree" : accepts ? "accept" : "propose")}
        disabled={!open || !current}
        onClick={agree}
      />
    </>
  );
}
