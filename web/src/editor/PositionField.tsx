// The FEN or SFEN, to copy from, paste into or type in.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { explain } from "../rules/refusal";
import { copyFrom } from "../ui/copy";
import { IconButton } from "../ui/IconButton";
import type { Editor, Moment } from "./editor";
import messages from "./messages.json";

const text = translator(messages);

/** More than the rules read of either notation. */
const MAX_LENGTH = 5000;

export function PositionField({ label, now, editor }: { label: string; now: Moment; editor: Editor }): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  // While it is being typed, the text is not replaced by its tidy form.
  const [typed, setTyped] = useState<string | null>(null);
  const unread = editor.unread.value;

  return (
    <div class="editor-text">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        class="field"
        maxLength={MAX_LENGTH}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={typed ?? unread?.text ?? now.position}
        aria-invalid={unread !== null}
        aria-describedby={`${id}-error`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (value.trim()) void editor.open(now.layout.surface, value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          setTyped(null);
        }}
        onBlur={() => setTyped(null)}
      />
      <IconButton icon="copy" label={text("copy")} onClick={() => copyFrom(field.current, () => text("copied"))} />
      <p id={`${id}-error`} aria-live="polite">
        {unread && explain(unread.error)}
      </p>
    </div>
  );
}
