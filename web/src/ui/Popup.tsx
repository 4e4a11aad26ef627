import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "./IconButton";
import messages from "./messages.json";
import "./popup.css";

const text = translator(messages);

const GAP = 24;
const EDGE = 8;

interface Props {
  title: string;
  /** A point of the window to stand beside. Without it, the popup is centred. */
  near?: { x: number; y: number } | null;
  onCancel: () => void;
  /** The answers, as buttons. */
  children: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A short question. Escape, or a press outside it, calls it off, and the focus goes back to where it was. */
export function Popup({ title, near, onCancel, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    if (near) place(dialog, near);
    return () => dialog.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    const buttons = [...(ref.current?.querySelectorAll("button") ?? [])];
    buttons.at((buttons.findIndex((button) => button.matches(":focus")) + by) % buttons.length)?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <dialog
      ref={ref}
      class="popup"
      aria-labelledby={titleId}
      onCancel={onCancel}
      onKeyDown={onKeyDown}
      // The backdrop counts as the dialog, and the box inside covers all the rest.
      onClick={({ target }) => target === ref.current && onCancel()}
    >
      <div>
        <p id={titleId}>{title}</p>
        {children}
        <IconButton icon="close" label={text("cancel")} onClick={onCancel} />
      </div>
    </dialog>
  );
}

/** Above the point if there is room, clear of the finger, and inside the window. */
function place(dialog: HTMLElement, { x, y }: { x: number; y: number }): void {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const left = Math.max(EDGE, Math.min(x - width / 2, document.documentElement.clientWidth - width - EDGE));
  const top = y - GAP - height >= EDGE ? y - GAP - height : Math.min(y + GAP, innerHeight - height - EDGE);
  Object.assign(dialog.style, { margin: "0", left: `${left}px`, top: `${top}px` });
}
