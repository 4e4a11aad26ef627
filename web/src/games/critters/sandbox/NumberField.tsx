import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  min?: number;
  max?: number;
  step?: number;
  onFocus?: () => void;
  onChange: (value: number) => void;
}

/** Reports a whole number once it has been typed, and then shows the value that came of it. */
export function NumberField({ label, value, onChange, ...rest }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="labelled">
      <span>{label}</span>
      <input
        class="field"
        type="number"
        {...rest}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          const number = Math.round(currentTarget.valueAsNumber);
          setTyped(null);
          if (Number.isSafeInteger(number)) onChange(number);
        }}
      />
    </label>
  );
}
