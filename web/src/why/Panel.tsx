// One finding at a time: its sentence, its picture, and its path on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tracing } from "../board/tracing";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/IconButton";
import type { Explanation } from "../wire/why";
import { sceneOf, traced } from "./scene";
import { Unrolled } from "./Unrolled";
import type { WhyProps } from "./Why";
import { endingText, sentenceOf, tabsOf, text, uneventfulText } from "./wording";

interface Props {
  /** Null while there is nothing to show. The place of the sentence stays, so that a screen reader hears it filled. */
  shown: (WhyProps & { explanation: Explanation }) | null;
  /** Whether the board still shows that moment. */
  current: boolean;
  onRetry: (() => void) | null;
}

export function Panel({ shown, current, onRetry }: Props): JSX.Element {
  const [chosen, setChosen] = useState<{ of: Explanation; index: number } | null>(null);
  const explanation = shown?.explanation;
  const index = chosen && chosen.of === explanation ? chosen.index : (explanation?.lead ?? 0);
  const finding = explanation?.findings[index];
  const scene = shown && finding && sceneOf(shown.game, shown.explanation, finding);

  const layout = shown?.layout;
  const over = useMemo(() => finding && traced(finding), [finding]);
  useLayoutEffect(() => {
    tracing.value = layout && over && current ? { layout, over } : null;
    return () => {
      tracing.value = null;
    };
  }, [layout, over, current]);

  return (
    <>
      {shown && shown.explanation.findings.length > 1 && (
        <Choice
          bare
          class="why-findings"
          label={text("findings")}
          value={index}
          options={tabsOf(shown, shown.explanation.findings).map((label, value) => ({ value, label }))}
          onChange={(index) => setChosen({ of: shown.explanation, index })}
        />
      )}
      <p class="why-sentence" aria-live="polite" aria-atomic="true">
        {onRetry && text("failed")}
        {shown &&
          (finding ? sentenceOf(shown, finding) : [uneventfulText(shown)]).map((part, i) =>
            typeof part === "number" ? <span key={i} class="why-number" data-number={part} aria-hidden="true" /> : part,
          )}
        {shown && endingText(shown, finding)}
      </p>
      {onRetry && <IconButton labelled icon="restart" label={text("retry")} onClick={onRetry} />}
      {shown && scene && finding.crossings && (
        <Unrolled layout={shown.layout} scene={scene} finding={finding} flipped={shown.flipped} />
      )}
    </>
  );
}
