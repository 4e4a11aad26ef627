// What the player is thinking of doing: a tool, and a site or a piece's place. Go says where a piece may go.

import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { report } from "../../../online/connection";
import { newSeed } from "../../../play/seed";
import { useTask } from "../../../play/useTask";
import { useLatest } from "../../../ui/useLatest";
import type { Course, Placement, PlaceRequest } from "../../../wire/automaton";
import type { Camera } from "../../critters/board/camera";
import { type Cell, type Grid, unpack } from "../../critters/board/cells";
import { engine } from "../engine";
import type { Sitting } from "../sitting";
import { nearestSite, SIDE, type Site } from "./sites";

export const TOOLS = ["sigil", "ram", "glider", "post"] as const;
export const DIRECTIONS = ["N", "E", "S", "W"] as const;

export type Tool = (typeof TOOLS)[number];
type Direction = Placement["direction"];

export interface Plan {
  tool: Tool;
  direction: Direction;
  site: Site | null;
  placement: Placement | null;
  /** Whether the rules found no place for the piece. */
  nowhere: boolean;
  /** Where the piece may go, and what it would do from its place. */
  reach: Grid | null;
  course: Course | null;
  camera: Signal<Camera | null>;
  /** Each tool comes with a proposal of where to use it. */
  take: (tool: Tool) => void;
  pick: (cell: Cell) => void;
  turn: (direction: Direction) => void;
  /** Chooses a site, and brings it into sight. */
  visit: (site: Site) => void;
  look: (at: Cell) => void;
  clear: () => void;
}

type Choice = { site: number } | { placement: Placement | null } | null;

/** Shows about as much of the board as one sigil can reach. */
const CLOSE_ZOOM = 3.2;

export function middleOf({ y, x, rows }: Placement): Cell {
  return { y: y + rows.length / 2, x: x + (rows[0]?.length ?? 0) / 2 };
}

export function usePlan({ view }: Sitting, sites: Site[]): Plan {
  const [tool, setTool] = useState<Tool>("sigil");
  const [direction, setDirection] = useState<Direction>("N");
  const [choice, setChoice] = useState<Choice>(null);
  const camera = useSignal<Camera | null>(null);
  const task = useTask(report);
  const over = view.settlement !== null;
  const placement = choice && "placement" in choice ? choice.placement : null;

  // A newcomer's first move is one press away.
  useEffect(() => {
    if (over) {
      setTool("sigil");
      choose(null);
      camera.value = null;
    } else if (!view.wallet?.spent) take("sigil");
  }, [over]);

  const reach = useLatest(
    tool === "sigil" ? null : tool,
    async (piece, signal) => unpack(await engine.reach({ view, piece, direction, aim: false }, signal)),
    [direction, view.cells, view.sigils.states],
  );
  const course = useLatest(placement?.move ?? null, (move, signal) => engine.course({ view, move }, signal), [
    view.cells,
    view.sigils.states,
  ]);

  function choose(next: Choice): void {
    task.cancel();
    setChoice(next);
  }

  function look(at: Cell): void {
    camera.value = { ...at, zoom: Math.max(camera.peek()?.zoom ?? 1, CLOSE_ZOOM) };
  }

  function place(request: Omit<PlaceRequest, "view">): void {
    void task.run(async (signal) => {
      const found = await engine.place({ view, ...request }, signal);
      setChoice({ placement: found });
      if (!found) return;
      setDirection(found.direction);
      if (request.near === undefined) look(middleOf(found));
    });
  }

  function take(next: Tool): void {
    setTool(next);
    choose(null);
    if (next !== "sigil") place({ piece: next, direction, aim: true });
    else
      void task.run(async (signal) => {
        const site = sites[await engine.suggest({ view, seed: newSeed() }, signal)];
        setChoice(site ? { site: site.number } : null);
        if (site && camera.peek()) camera.value = { zoom: 1, ...camera.peek(), ...site.middle };
      });
  }

  return {
    tool,
    direction,
    site: choice && "site" in choice ? (sites[choice.site] ?? null) : null,
    placement,
    nowhere: choice !== null && "placement" in choice && !placement,
    reach: reach.value,
    course: course.value,
    camera,
    take,
    look,
    clear: () => choose(null),
    pick(cell) {
      if (tool === "sigil") choose({ site: nearestSite(sites, cell).number });
      else place({ piece: tool, direction, near: cell.y * SIDE + cell.x, aim: true });
    },
    turn(next) {
      setDirection(next);
      if (!placement) return;
      const { y, x } = middleOf(placement);
      place({ piece: tool, direction: next, near: (y - 1) * SIDE + x - 1, aim: false });
    },
    visit(site) {
      setTool("sigil");
      choose({ site: site.number });
      look(site.middle);
    },
  };
}
