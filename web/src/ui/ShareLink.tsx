import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { copyFrom } from "./copy";
import { IconButton } from "./IconButton";
import messages from "./messages.json";

const text = translator(messages);

export function ShareLink({ url, label, onCopy }: { url: string; label: string; onCopy?: () => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  function copy(): void {
    copyFrom(field.current, () => text("linkCopied"));
    onCopy?.();
  }

  return (
    <div class="share-link">
      <input ref={field} class="field" type="url" readOnly value={url} aria-label={label} />
      <IconButton labelled icon="link" label={text("copyLink")} onClick={copy} />
    </div>
  );
}
