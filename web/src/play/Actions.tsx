import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { ConfirmMove } from "./ConfirmMove";
import messages from "./messages.json";
import { seat } from "./preferences";
import type { Table } from "./table";
import type { MoveInput } from "./useMoveInput";

const text = translator(messages);

/** The buttons for what can be done now. On a phone they are under the thumb. */
export function Actions({ table, input }: { table: Table; input: MoveInput }): JSX.Element {
  return <div class="play-actions">{buttons(table, input)}</div>;
}

function buttons(table: Table, input: MoveInput): JSX.Element {
  const { game, review } = table;
  const reviewed = review.shown.value;
  if (reviewed) {
    const playable = reviewed.source.kind !== "demonstration" && !reviewed.snapshot.turn.result;
    return (
      <>
        <IconButton labelled primary={!playable} icon="left" label={text("back")} onClick={() => review.close()} />
        {playable && <IconButton labelled primary icon="play" label={text("playOn")} onClick={() => table.playOn()} />}
      </>
    );
  }
  if (game.activity.value === "failed") {
    return <IconButton labelled primary icon="restart" label={text("retry")} onClick={() => table.reopen()} />;
  }
  if (input.pending) return <ConfirmMove input={input} />;
  return (
    <>
      <IconButton labelled icon="undo" label={text("undo")} disabled={!game.canUndo} onClick={() => table.undo()} />
      <IconButton
        labelled
        icon="hint"
        label={text("hint")}
        disabled={!game.awaitsPerson}
        onClick={() => void game.suggest()}
      />
      <IconButton
        labelled
        primary={Boolean(game.now.value?.snapshot.turn.result)}
        icon="restart"
        label={text("restart")}
        onClick={() => table.restart(game.save?.seat ?? seat.value)}
      />
    </>
  );
}
