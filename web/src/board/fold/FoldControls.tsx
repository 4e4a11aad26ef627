// The button that folds the flat view, and the bar that folds and unfolds the 3D one.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { Icon } from "../../ui/Icon";
import { wantsStillness } from "../../ui/motion";
import { showViews, useShownViews } from "../views";
import { type End, FLAT, FOLDED, type Fold } from "./fold";
import messages from "./messages.json";
import "./fold.css";

const text = translator(messages);

/** What the button of the next view is to do as it appears, while one view gives way to the other. */
let takeOver: ((button: HTMLElement) => void) | undefined;

function switchTo(views: "flat" | "solid"): void {
  const focused = document.activeElement?.matches(".fold-button");
  takeOver = (button) => {
    if (focused) button.focus({ preventScroll: true });
    // A long flat board is taller than its shape, which could otherwise fold above the top of a phone's screen.
    if (views === "solid") button.closest(".pane")?.scrollIntoView({ block: "nearest" });
  };
  showViews(views);
}

function Button({ toward, onClick }: { toward: End; onClick: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (button.current) takeOver?.(button.current);
    takeOver = undefined;
  }, []);
  const verb = toward === FOLDED ? "fold" : "unfold";
  return (
    <button ref={button} type="button" class="button quiet fold-button" title={text(`${verb}Help`)} onClick={onClick}>
      <Icon name={toward === FOLDED ? "fold" : "grid"} />
      {text(verb)}
    </button>
  );
}

export function FoldButton({ fold }: { fold: Fold }): JSX.Element {
  function start(): void {
    fold.stopAt(FLAT);
    fold.playTo(FOLDED, !wantsStillness());
    switchTo("solid");
  }
  return <Button toward={FOLDED} onClick={start} />;
}

export function FoldBar({ fold }: { fold: Fold }): JSX.Element {
  const alone = useRef(false);
  alone.current = useShownViews() === "solid";
  const share = fold.share.value;
  const percent = Math.round(100 * share);
  const toward = (fold.heading.value ?? share) === FOLDED ? FLAT : FOLDED;
  // A board that lies flat again becomes the flat view, unless that is already beside it.
  const onArrival = () => toward === FLAT && alone.current && switchTo("flat");
  return (
    <div class="fold-bar">
      <Button toward={toward} onClick={() => fold.playTo(toward, !wantsStillness(), onArrival)} />
      <input
        type="range"
        min={0}
        max={100}
        value={percent}
        aria-label={text("share")}
        aria-valuetext={text("percent", { percent })}
        onPointerDown={() => fold.stopAt(fold.share.peek())}
        onInput={({ currentTarget }) => fold.stopAt(currentTarget.valueAsNumber / 100)}
      />
    </div>
  );
}
