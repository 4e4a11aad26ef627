import type { JSX } from "preact";
import "./controls.css";

interface Props {
  label: string;
  /** The value in words, if its number is not enough. */
  shown?: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Slider({ label, shown, onChange, ...range }: Props): JSX.Element {
  return (
    <label class="critters-slider">
      <span>{label}</span>
      <b aria-hidden="true">{shown ?? range.value}</b>
      <input
        type="range"
        {...range}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
