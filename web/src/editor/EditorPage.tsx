// The position editor of a game of men.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ViewChoice } from "../board/views";
import { translator } from "../i18n/translate";
import { newRecord } from "../play/grid-game";
import { Loading } from "../play/Loading";
import type { MenGame } from "../play/men/men-game";
import { rules } from "../rules/client";
import { reportRefusal } from "../rules/report";
import { useImport } from "../ui/useImport";
import { Editor } from "./editor";
import messages from "./messages.json";
import { bindToUrl } from "./url";
import "./editor.css";

const text = translator(messages);

/** Nothing can be edited before the rules arrive, so this comes alongside them, not before the first paint. */
const loadWorkbench = () => import("./Workbench");

function newEditor({ name: game }: MenGame): Editor {
  const { signal } = new AbortController(); // these calls are too short to be worth cancelling
  return new Editor({
    compose: (request) => rules.ask("compose", { game, ...request }, signal),
    layout: (surface) => rules.layout(newRecord(game, { surface }), signal),
    report: reportRefusal,
  });
}

export function EditorPage({ game }: { game: MenGame }): JSX.Element {
  const editor = useMemo(() => newEditor(game), [game]);
  useEffect(() => bindToUrl(game, editor), [editor]);
  const { module, failed } = useImport(loadWorkbench);
  const now = editor.now.value;

  return (
    <div class="editor">
      <header class="editor-heading">
        <h1>
          <small>{game.title()}</small> {text("heading")}
        </h1>
        <ViewChoice />
      </header>
      {now && module ? (
        <module.Workbench game={game} editor={editor} now={now} />
      ) : (
        <Loading onRetry={failed || editor.failed.value ? () => location.reload() : null} />
      )}
    </div>
  );
}
