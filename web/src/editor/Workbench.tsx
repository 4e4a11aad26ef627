// The boards and all the controls of the editor.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import type { MenGame } from "../play/men/men-game";
import { HistoryButtons } from "../ui/HistoryButtons";
import { IconButton } from "../ui/IconButton";
import { EditorBoard } from "./EditorBoard";
import type { Editor, Moment } from "./editor";
import { clear } from "./edits";
import messages from "./messages.json";
import { Palette } from "./Palette";
import { PositionField } from "./PositionField";
import { Terms } from "./Terms";
import { Toolbox } from "./toolbox";
import { useShortcuts } from "./useShortcuts";
import { PlayLinks, Verdict } from "./Verdict";

const text = translator(messages);

export function Workbench({ game, editor, now }: { game: MenGame; editor: Editor; now: Moment }): JSX.Element {
  const toolbox = useMemo(() => new Toolbox((change) => editor.edit(change), game.handRoles), [editor]);
  const [flipped, setFlipped] = useState(false);
  useEffect(() => editor.now.subscribe((now) => now && toolbox.settle(now)), [toolbox]);
  useShortcuts(editor, toolbox);

  return (
    <>
      <Verdict game={game} now={now} />
      <div class="editor-bench">
        <EditorBoard game={game} now={now} toolbox={toolbox} flipped={flipped} />
        <Palette game={game} figures={now.figures} toolbox={toolbox} flipped={flipped}>
          <HistoryButtons of={editor} />
        </Palette>
      </div>
      <div class="editor-side panel">
        <div class="editor-buttons">
          <IconButton
            labelled
            icon="restart"
            label={text("start")}
            onClick={() => editor.open(now.layout.surface, "")}
          />
          <IconButton labelled icon="trash" label={text("clear")} onClick={() => editor.edit(clear)} />
          <IconButton labelled icon="flip" label={text("flip")} onClick={() => setFlipped(!flipped)} />
        </div>
        <Terms game={game} now={now} editor={editor} />
        <PlayLinks game={game} now={now} />
      </div>
      <PositionField label={text(game.handRoles ? "sfen" : "fen")} now={now} editor={editor} />
    </>
  );
}
