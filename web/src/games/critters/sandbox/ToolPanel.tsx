import type { JSX } from "preact";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import type { Cells } from "../../../wire/automaton";
import { liveCells, unpack } from "../board/cells";
import { HEADINGS, type Sandbox, TOOLS } from "./sandbox";
import { text } from "./wording";

const ICONS = {
  move: "move",
  draw: "pencil",
  erase: "eraser",
  north: "up",
  east: "right",
  south: "down",
  west: "left",
} as const;

export function ToolPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const { tool, heading, snaps, showsCut, world } = sandbox;
  const tools = TOOLS.flatMap((value) => {
    const piece = sandbox.piece(value);
    const byHand = value === "move" || value === "draw" || value === "erase";
    const content = byHand ? <Icon name={ICONS[value]} /> : piece && <Glyph cells={piece.phases[0]} />;
    return content ? [{ value, label: text(value), content }] : [];
  });
  return (
    <div class="panel">
      <Choice
        label={text("tool")}
        note={text(`${tool.value}Note`)}
        value={tool.value}
        options={tools}
        onChange={(to) => (tool.value = to)}
      />
      <div class="sandbox-row">
        <Choice
          bare
          label={text("direction")}
          value={heading.value}
          options={HEADINGS.map((value) => ({ value, label: text(value), content: <Icon name={ICONS[value]} /> }))}
          onChange={(to) => (heading.value = to)}
        />
        <IconButton
          labelled
          icon="undo"
          label={text("undo")}
          disabled={world.undoable.value.length === 0}
          onClick={() => world.undo()}
        />
      </div>
      <div class="sandbox-row">
        {(
          [
            ["snap", snaps],
            ["showCut", showsCut],
          ] as const
        ).map(([key, setting]) => (
          <label key={key} class="sandbox-check">
            <input type="checkbox" checked={setting.value} onChange={() => (setting.value = !setting.value)} />
            {text(key)}
          </label>
        ))}
      </div>
    </div>
  );
}

function Glyph({ cells }: { cells: Cells }): JSX.Element {
  const side = Math.max(4, cells.width - 2, cells.height - 2);
  const path = liveCells(unpack(cells)).map(({ y, x }) => `M${x} ${y}h.9v.9h-.9z`);
  return (
    <svg
      class="sandbox-glyph"
      viewBox={`${(cells.width - side) / 2} ${(cells.height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={path.join("")} />
    </svg>
  );
}
