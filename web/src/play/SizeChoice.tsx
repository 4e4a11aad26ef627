import type { JSX } from "preact";
import { Choice } from "../ui/Choice";
import type { Sizes } from "./grid-game";

interface Props {
  sizes: Sizes;
  label: string;
  /** Names the size of a square board. */
  squareText: (size: number) => string;
  value: number;
  onChange: (size: number) => void;
  class?: string;
}

/** The sizes on offer, and the present one even if it is not among them. */
export function SizeChoice({ sizes: { offered, measure }, squareText, ...choice }: Props): JSX.Element {
  const options = [...new Set([...offered, choice.value])]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      label: measure?.(value).label ?? squareText(value),
      content: measure ? <small>{measure(value).short}</small> : value,
    }));
  return <Choice {...choice} note={measure?.(choice.value).label} options={options} />;
}
