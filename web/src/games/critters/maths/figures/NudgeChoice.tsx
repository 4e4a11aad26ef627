import type { JSX } from "preact";
import { Choice } from "../../../../ui/Choice";
import { text } from "./wording";

export const NUDGES = {
  inPlace: { down: false, right: false },
  oneDown: { down: true, right: false },
  oneRight: { down: false, right: true },
  bothWays: { down: true, right: true },
};

export type Nudge = keyof typeof NUDGES;

export function NudgeChoice({ value, onChange }: { value: Nudge; onChange: (nudge: Nudge) => void }): JSX.Element {
  const options = (Object.keys(NUDGES) as Nudge[]).map((nudge) => ({ value: nudge, label: text(nudge) }));
  return <Choice label={text("nudge")} value={value} options={options} onChange={onChange} />;
}
