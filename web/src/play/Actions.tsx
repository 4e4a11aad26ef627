import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import { seat } from "./preferences";
import type { Table } from "./table";

const text = translator(messages);

/** The buttons for what can be done now. On a phone they are under the thumb. */
export function Actions({ table }: { table: Table }): JSX.Element {
  const { game, review } = table;
  const reviewed = review.shown.value;
  if (reviewed) {
    const playable = reviewed.source.kind !== "demonstration" && !reviewed.snapshot.turn.result;
    return (
      <>
        <IconButton labelled primary={!playable} icon="left" label={text("back")} onClick={() => table.stopLooking()} />
        {playable && <IconButton labelled primary icon="play" label={text("playOn")} onClick={() => table.playOn()} />}
      </>
    );
  }
  if (game.activity.value === "failed") {
    return <IconButton labelled primary icon="restart" label={text("retry")} onClick={() => table.reopen()} />;
  }
  return (
    <>
      <IconButton labelled icon="undo" label={text("undo")} disabled={!game.canUndo} onClick={() => table.undo()} />
      <IconButton
        labelled
        icon="hint"
        label={text("hint")}
        disabled={!game.awaitsPerson || game.activity.value === "changing"}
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
