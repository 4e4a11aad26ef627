import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { locale } from "../../../i18n/locale";
import type { Board } from "../../../wire/automaton";
import { isLive } from "../board/cells";
import { type Pen, paintCells, paintCut, paintGround, paintTile } from "../board/paint";
import { Viewport } from "../board/Viewport";
import { Slider } from "../Slider";
import { Transport, transportOf } from "../Transport";
import type { World } from "../world";
import { NumberField } from "./NumberField";
import type { Sandbox } from "./sandbox";
import { text } from "./wording";

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 4000];
/** The timeline reaches at least this far from the last change, and grows by as much. */
const REACH = 256;

/** The board, and the controls of its time. */
export function Bench({ sandbox, board }: { sandbox: Sandbox; board: Board }): JSX.Element {
  const { world } = sandbox;
  const speed = world.speed.value;
  return (
    <div class="panel sandbox-bench">
      <div class="sandbox-board">
        <Cells sandbox={sandbox} board={board} />
      </div>
      <div class="sandbox-time">
        <Transport {...transportOf(world)} {...useSpan(world)} />
        <Slider
          label={text("speed")}
          shown={text("perSecond", { speed })}
          value={SPEEDS.indexOf(speed)}
          min={0}
          max={SPEEDS.length - 1}
          onChange={(i) => (world.speed.value = SPEEDS[i] ?? speed)}
        />
        <NumberField
          label={text("goTo")}
          value={board.generation}
          onFocus={() => world.pause()}
          onChange={(to) => world.goTo(to)}
        />
      </div>
      <dl class="sandbox-counts">
        <dt>{text("population")}</dt>
        <dd>{board.population.toLocaleString(locale.value)}</dd>
        <dt>{text("fingerprint")}</dt>
        <dd>
          <code>{board.fingerprint}</code>
        </dd>
      </dl>
    </div>
  );
}

/** It never shrinks between changes, so the slider holds still under a finger. */
function useSpan(world: World): { min: number; max: number } {
  const [origin, target] = [world.origin.value, world.target.value];
  const span = useRef({ origin, before: 1, after: 1 });
  if (span.current.origin !== origin) span.current = { origin, before: 1, after: 1 };
  const from = origin?.generation ?? 0;
  span.current.before = Math.max(span.current.before, Math.ceil((from - target) / REACH));
  span.current.after = Math.max(span.current.after, Math.ceil((target - from) / REACH));
  return {
    min: Math.max(world.earliest.value, from - span.current.before * REACH),
    max: from + span.current.after * REACH,
  };
}

function Cells({ sandbox, board }: { sandbox: Sandbox; board: Board }): JSX.Element | null {
  const [grid, tool, showsCut] = [sandbox.world.grid.value, sandbox.tool.value, sandbox.showsCut.value];
  const hovered = sandbox.piece(tool) && sandbox.hovered.value;
  const ghost = hovered ? sandbox.stampAt(hovered) : [];
  if (!grid) return null;

  const paint = (pen: Pen) => {
    paintGround(pen, grid, board.frame);
    if (showsCut) paintCut(pen, grid, board.generation);
    paintCells(pen, grid, pen.colour("critters-cell"));
    pen.context.fillStyle = pen.colour("critters-ghost");
    for (const { y, x } of ghost) paintTile(pen, (y + grid.height) % grid.height, (x + grid.width) % grid.width);
  };

  return (
    <Viewport
      width={grid.width}
      height={grid.height}
      label={text("board", { width: grid.width, height: grid.height })}
      camera={sandbox.camera}
      paint={paint}
      onPick={(cell) => sandbox.pick(cell)}
      onHover={(cell) => (sandbox.hovered.value = cell)}
      onStroke={tool === "draw" || tool === "erase" ? (cells, begins) => sandbox.stroke(cells, begins) : undefined}
      describe={({ y, x }) => text(isLive(grid, y, x) ? "liveCell" : "emptyCell")}
    />
  );
}
