import { useEffect } from "preact/hooks";
import type { Editor } from "./editor";
import type { Toolbox } from "./toolbox";

/** Undo, redo, Delete and Escape work wherever the focus is, except in the text field. */
export function useShortcuts(editor: Editor, toolbox: Toolbox): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.target instanceof HTMLTextAreaElement || event.defaultPrevented) return;
      const key = event.key.toLowerCase();
      const command = event.ctrlKey || event.metaKey;
      if (command && key === "z" && !event.shiftKey) void editor.undo();
      else if (command && (key === "z" || key === "y")) void editor.redo();
      else if (key === "delete" || key === "backspace") toolbox.putDown(null);
      else if (key === "escape") toolbox.choose("move");
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [editor, toolbox]);
}
