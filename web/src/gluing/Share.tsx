// The board as a link, and as the name that can also be typed.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { copyFrom } from "../ui/copy";
import { IconButton } from "../ui/IconButton";
import type { BenchProps } from "./Bench";
import { rememberBoard } from "./recent";
import { editorUrl } from "./survey";
import { faultText, text } from "./wording";

export function Share({ workshop, now: { draft, survey } }: BenchProps): JSX.Element {
  const link = useRef<HTMLInputElement>(null);
  const board = { surface: survey.surface, size: draft.size };
  const refused = workshop.refused.value;

  function copy(): void {
    copyFrom(link.current, () => text("copied"));
    if (!survey.fault) rememberBoard(board);
  }

  return (
    <div class="gluing-share">
      <div>
        <input
          ref={link}
          class="field"
          type="url"
          readOnly
          value={location.origin + editorUrl(board)}
          aria-label={text("link")}
        />
        <IconButton labelled icon="link" label={text("copy")} onClick={copy} />
      </div>
      <label class="labelled">
        {text("name")}
        <input
          class="field"
          value={refused?.typed ?? survey.surface}
          aria-invalid={refused?.typed !== undefined}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onChange={({ currentTarget }) => workshop.open({ ...board, surface: currentTarget.value })}
        />
      </label>
      {refused?.typed !== undefined && <p class="faulty">{faultText(refused.fault)}</p>}
    </div>
  );
}
