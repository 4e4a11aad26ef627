import { useEffect } from "preact/hooks";
import type { Sandbox } from "./sandbox";

const within = (event: Event, selector: string) => event.target instanceof Element && event.target.matches(selector);

const TYPING = "textarea, select, input[type=number]";

/** The page's keys, and the pasting of a pattern. A field that is being typed in keeps its own. */
export function useShortcuts(sandbox: Sandbox): void {
  useEffect(() => {
    const { world } = sandbox;

    function onKeyDown(event: KeyboardEvent): void {
      if (within(event, TYPING) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key !== "z" || event.shiftKey) return;
        world.undo();
      } else if (key === " " && !within(event, "button, summary, input:not([type=range])")) {
        if (world.direction.value === 0) world.play(event.shiftKey ? -1 : 1);
        else world.pause();
      } else if (key === "," || key === ".") world.goTo(world.target.value + (key === "," ? -1 : 1));
      else if (key === "r") sandbox.turn();
      else return;
      event.preventDefault();
    }

    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !within(event, TYPING)) void sandbox.open(new Blob([pasted]));
    }

    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, listening);
    document.addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  }, [sandbox]);
}
