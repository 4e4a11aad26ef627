import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import messages from "./messages.json";

const text = translator(messages);

/** Takes a typed move. While it is not `open`, what was typed waits in it. */
export function MoveField({ open, onMove }: { open: boolean; onMove: (typed: string) => void }): JSX.Element {
  return (
    <input
      class="field"
      type="text"
      maxLength={20}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      enterKeyHint="send"
      aria-label={text("typeMoveLabel")}
      placeholder={text("typeMove")}
      onKeyDown={({ key, isComposing, currentTarget: field }) => {
        if (key !== "Enter" || isComposing || !open || field.value.trim() === "") return;
        onMove(field.value);
        field.value = "";
      }}
    />
  );
}
