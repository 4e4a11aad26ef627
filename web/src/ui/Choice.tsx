import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  /** Follows the label, to say more about the value. */
  note?: string;
  value: Value;
  options: readonly { value: Value; label: string; content?: ComponentChildren }[];
  onChange: (value: Value) => void;
  class?: string;
}

/** A row of radio buttons. */
export function Choice<Value extends string | number>(props: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.bare ? "visually-hidden" : undefined}>
        {props.label}
        {props.note && <span>{props.note}</span>}
      </legend>
      <div>
        {props.options.map(({ value, label, content }) => (
          <label key={value} title={content ? label : undefined}>
            <input
              type="radio"
              name={name}
              value={value}
              aria-label={label}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{content ?? label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
