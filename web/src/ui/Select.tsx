import type { JSX } from "preact";

interface Props<Value> {
  label: string;
  /** Shows the label above, where otherwise it is left to screen readers. */
  labelled?: boolean;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: Props<Value>): JSX.Element {
  const { label, labelled, value, options, onChange } = props;
  return (
    <label class="labelled">
      <span class={labelled ? undefined : "visually-hidden"}>{label}</span>
      <select
        class="field"
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
