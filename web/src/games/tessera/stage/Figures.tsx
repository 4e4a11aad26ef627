import type { JSX } from "preact";
import { text } from "../wording";

type Name = "score" | "length" | "longest" | "cuts" | "time" | "best";

/** A row of named numbers, in the order given. */
export function Figures({ figures }: { figures: Partial<Record<Name, string | number>> }): JSX.Element {
  return (
    <dl class="tessera-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{text(name as Name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
