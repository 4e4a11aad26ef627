import type { JSX } from "preact";
import { Choice } from "../../../ui/Choice";
import { Select } from "../../../ui/Select";
import type { Board } from "../../../wire/automaton";
import { cardName } from "../card-name";
import { NumberField } from "./NumberField";
import type { Sandbox } from "./sandbox";
import { text } from "./wording";

const SCENES = ["empty", "soup", "moon", "range"] as const;
const EDGES = ["torus", "frame"] as const;
const SIDES = { min: 2, max: 2048, step: 2 };

export function BoardPanel({ sandbox, board }: { sandbox: Sandbox; board: Board }): JSX.Element {
  const rules = sandbox.cards.value.map(({ name, rule }) => ({ value: rule, label: cardName(name) }));
  if (!sandbox.card.value) rules.push({ value: board.rule, label: text("ownRule") });
  return (
    <div class="panel">
      <fieldset class="choice">
        <legend>{text("begin")}</legend>
        <p class="sandbox-row">
          {SCENES.map((scene) => (
            <button key={scene} type="button" class="button" onClick={() => sandbox.begin(scene)}>
              {text(scene)}
            </button>
          ))}
        </p>
      </fieldset>
      <div class="sandbox-shape">
        <NumberField
          label={text("width")}
          value={board.cells.width}
          {...SIDES}
          onChange={(width) => sandbox.reshape({ width })}
        />
        <NumberField
          label={text("height")}
          value={board.cells.height}
          {...SIDES}
          onChange={(height) => sandbox.reshape({ height })}
        />
        <Select
          labelled
          label={text("card")}
          value={board.rule}
          options={rules}
          onChange={(rule) => sandbox.reshape({ rule })}
        />
      </div>
      <Choice
        label={text("edge")}
        note={text(`${board.edge}Note`)}
        value={board.edge}
        options={EDGES.map((value) => ({ value, label: text(value) }))}
        onChange={(edge) => sandbox.reshape({ edge })}
      />
    </div>
  );
}
