import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Shows the label beside the icon, where otherwise it is a tooltip. */
  labelled?: boolean;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

/** A disabled one stays focusable, so that a keyboard does not lose its place on the last undo. */
export function IconButton({ icon, label, onClick, labelled, primary, pressed, disabled }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={labelled ? `button${primary ? " primary" : ""}` : "icon-button"}
      aria-label={labelled ? undefined : label}
      title={labelled ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      {labelled && label}
    </button>
  );
}
