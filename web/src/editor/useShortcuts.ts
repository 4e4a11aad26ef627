import { wayOf } from "../ui/history";
import { comesFrom, useKeyDown } from "../ui/useKeyDown";
import type { Editor } from "./editor";
import type { Toolbox } from "./toolbox";

/** Undo, redo, Delete and Escape work wherever the focus is, except in the text field. */
export function useShortcuts(editor: Editor, toolbox: Toolbox): void {
  useKeyDown((event) => {
    if (comesFrom(event, "textarea") || event.defaultPrevented) return;
    const [key, way] = [event.key.toLowerCase(), wayOf(event)];
    if (way) void editor.travel(way);
    else if (key === "delete" || key === "backspace") toolbox.putDown(null);
    else if (key === "escape") toolbox.choose("move");
    else return;
    event.preventDefault();
  });
}
