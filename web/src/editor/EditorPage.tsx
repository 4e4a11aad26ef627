// The position editor of a game of men.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ViewChoice } from "../board/views";
import { translator } from "../i18n/translate";
import { newRecord } from "../play/grid-game";
import type { MenGame } from "../play/men/men-game";
import { Loading } from "../play/PlayFrame";
import { rules } from "../rules/client";
import { explain } from "../rules/refusal";
import { notice } from "../shell/notice";
import { IconButton } from "../ui/IconButton";
import { EditorBoard } from "./EditorBoard";
import { Editor } from "./editor";
import { clear } from "./edits";
import messages from "./messages.json";
import { Palette } from "./Palette";
import { PositionField } from "./PositionField";
import { Terms } from "./Terms";
import { Toolbox } from "./toolbox";
import { bindToUrl, openFromUrl } from "./url";
import { useShortcuts } from "./useShortcuts";
import { PlayLinks, Verdict } from "./Verdict";
import "./editor.css";

const text = translator(messages);

function newEditor({ name: game }: MenGame): Editor {
  const { signal } = new AbortController(); // these calls are too short to be worth cancelling
  return new Editor({
    compose: (request) => rules.ask("compose", { game, ...request }, signal),
    layout: (surface) => rules.layout(newRecord(game, { surface }), signal),
    report: (error) => {
      notice.value = { text: () => explain(error), error: true };
    },
  });
}

export function EditorPage({ game }: { game: MenGame }): JSX.Element {
  const editor = useMemo(() => newEditor(game), [game]);
  const toolbox = useMemo(() => new Toolbox((change) => editor.edit(change), game.handRoles), [editor]);
  const [flipped, setFlipped] = useState(false);
  useEffect(() => bindToUrl(game, editor), [editor]);
  useEffect(() => editor.now.subscribe((now) => now && toolbox.settle(now)), [toolbox]);
  useShortcuts(editor, toolbox);
  const now = editor.now.value;

  return (
    <div class="editor">
      <header class="editor-heading">
        <h1>
          <small>{game.title()}</small> {text("heading")}
        </h1>
        <ViewChoice />
      </header>
      {now ? (
        <>
          <Verdict game={game} now={now} />
          <div class="editor-bench">
            <EditorBoard game={game} now={now} toolbox={toolbox} flipped={flipped} />
            <Palette game={game} figures={now.figures} toolbox={toolbox} flipped={flipped}>
              <IconButton
                icon="undo"
                label={text("undo")}
                disabled={editor.past.value.length === 0}
                onClick={() => editor.undo()}
              />
              <IconButton
                icon="redo"
                label={text("redo")}
                disabled={editor.future.value.length === 0}
                onClick={() => editor.redo()}
              />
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
      ) : (
        <Loading onRetry={editor.failed.value ? () => openFromUrl(game, editor) : null} />
      )}
    </div>
  );
}
