import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import type { History, Way } from "./history";
import { IconButton } from "./IconButton";
import messages from "./messages.json";

const text = translator(messages);

export function HistoryButtons<State>({
  of,
}: {
  of: { history: History<State>; travel(way: Way): void };
}): JSX.Element {
  const { undoable, redoable } = of.history;
  return (
    <>
      <IconButton icon="undo" label={text("undo")} disabled={undoable === 0} onClick={() => of.travel("undo")} />
      <IconButton icon="redo" label={text("redo")} disabled={redoable === 0} onClick={() => of.travel("redo")} />
    </>
  );
}
