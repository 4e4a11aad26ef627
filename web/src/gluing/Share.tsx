// The board as a link, and as the name that can also be typed.

import type { JSX } from "preact";
import { ShareLink } from "../ui/ShareLink";
import type { BenchProps } from "./Bench";
import { rememberBoard } from "./recent";
import { editorUrl } from "./survey";
import { faultText, text } from "./wording";

export function Share({ workshop, now: { draft, survey } }: BenchProps): JSX.Element {
  const board = { surface: survey.surface, size: draft.size };
  const refused = workshop.refused.value;

  return (
    <div class="gluing-share">
      <ShareLink
        url={location.origin + editorUrl(board)}
        label={text("link")}
        onCopy={() => survey.fault || rememberBoard(board)}
      />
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
