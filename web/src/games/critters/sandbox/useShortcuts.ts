import { useEffect } from "preact/hooks";
import { wayOf } from "../../../ui/history";
import { comesFrom, useKeyDown } from "../../../ui/useKeyDown";
import type { Sandbox } from "./sandbox";

const TYPING = "textarea, select, input[type=number]";

/** The page's keys, and the pasting of a pattern. A field that is being typed in keeps its own. */
export function useShortcuts(sandbox: Sandbox): void {
  const { world } = sandbox;
  useKeyDown((event) => {
    if (comesFrom(event, TYPING) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (wayOf(event) !== "undo") return;
      world.undo();
    } else if (key === " " && !comesFrom(event, "button, summary, input:not([type=range])")) {
      if (world.direction.value === 0) world.play(event.shiftKey ? -1 : 1);
      else world.pause();
    } else if (key === "," || key === ".") world.goTo(world.target.value + (key === "," ? -1 : 1));
    else if (key === "r") sandbox.turn();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !comesFrom(event, TYPING)) void sandbox.open(new Blob([pasted]));
    }

    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [sandbox]);
}
