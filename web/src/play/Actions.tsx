import type { JSX } from "preact";
import { AnalyseButton } from "../analysis/entry/AnalyseButton";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import type { Table } from "./table";

const text = translator(messages);

/** The buttons for what can be done now. On a phone they are under the thumb. */
export function Actions({ table }: { table: Table }): JSX.Element {
  const { kind, game, review } = table;
  const reviewed = review.shown.value;
  const seat = game.slot.mode === "computer" ? game.now.value?.seat : null;
  if (reviewed) {
    const { source, whole } = reviewed;
    const analysable = source.kind === "file" || (source.kind === "own" && whole.turn.result);
    const playable = reviewed.source.kind !== "demonstration" && !reviewed.snapshot.turn.result;
    return (
      <>
        <IconButton labelled primary={!playable} icon="left" label={text("back")} onClick={() => table.stopLooking()} />
        {analysable && <AnalyseButton record={whole.record} seat={source.kind === "own" ? seat : null} />}
        {playable && (
          <button type="button" class="button primary" onClick={() => table.playOn()}>
            {text("playOn")}
          </button>
        )}
      </>
    );
  }
  if (game.activity.value === "failed") {
    return <IconButton labelled primary icon="restart" label={text("retry")} onClick={() => table.reopen()} />;
  }
  const snapshot = game.now.value?.snapshot;
  const over = Boolean(snapshot?.turn.result);
  const moving = game.awaitsPerson && !(snapshot && kind.interlude?.(snapshot));
  return (
    <>
      <IconButton labelled icon="undo" label={text("undo")} disabled={!game.canUndo} onClick={() => table.undo()} />
      {snapshot && over ? (
        <AnalyseButton record={snapshot.record} seat={seat} />
      ) : (
        <IconButton
          labelled
          icon="hint"
          label={text("hint")}
          disabled={!moving || game.activity.value === "changing"}
          onClick={() => void game.suggest()}
        />
      )}
      {kind.resigns && game.canUndo && !over ? (
        <IconButton labelled icon="flag" label={text("resign")} onClick={() => void game.resign()} />
      ) : (
        <IconButton labelled primary={over} icon="restart" label={text("restart")} onClick={() => table.restart()} />
      )}
    </>
  );
}
