import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import examples from "./examples.json";
import { type Placing, positionOf } from "./link";
import messages from "./messages.json";

const text = translator(messages);

export type Example = (typeof examples)[number];
type Name = "mirror" | "fourWays" | "middle" | "corner" | "bend";

/** Positions to start from. While one is on the board, it is explained. */
export function Examples({ placing, onOpen }: { placing: Placing; onOpen: (example: Example) => void }): JSX.Element {
  const shown = examples.find(({ size, position }) => size === placing.size && position === positionOf(placing));
  return (
    <section class="everywhere-examples">
      <h2>{text("examples")}</h2>
      <div>
        {examples.map((example) => (
          <button
            key={example.name}
            type="button"
            class="button"
            aria-pressed={example === shown}
            onClick={() => onOpen(example)}
          >
            {text(example.name as Name)}
          </button>
        ))}
      </div>
      <p aria-live="polite">{text(shown ? `${shown.name as Name}Text` : "help")}</p>
    </section>
  );
}
