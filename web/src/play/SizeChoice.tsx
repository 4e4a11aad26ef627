import type { JSX } from "preact";
import { Choice } from "../ui/Choice";
import { offeredWith } from "../ui/offered";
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

export function SizeChoice({ sizes: { offered, measure }, squareText, ...choice }: Props): JSX.Element {
  const options = offeredWith(offered, choice.value).map((value) => ({
    value,
    label: measure?.(value).label ?? squareText(value),
    content: measure ? <small>{measure(value).short}</small> : value,
  }));
  return <Choice {...choice} note={measure?.(choice.value).label} options={options} />;
}
