import { ARROWS, type Offset } from "../board/flat/cover";
import { wayOf } from "../ui/history";
import { useKeyDown } from "../ui/useKeyDown";
import { EDGE_BUTTON, edgeAt } from "./edge-at";
import type { Workshop } from "./workshop";

function middleOf(element: Element): Offset {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the focus to the nearest edge that lies that way, preferring one straight ahead. */
function focusToward(from: Element, way: Offset): void {
  const here = middleOf(from);
  const ahead = [...document.querySelectorAll<HTMLElement>(EDGE_BUTTON)].flatMap((edge) => {
    const { x, y } = middleOf(edge);
    const forward = (x - here.x) * way.x + (y - here.y) * way.y;
    const aside = Math.abs((x - here.x) * way.y - (y - here.y) * way.x);
    return forward > 1 ? [{ edge, cost: forward + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.edge.focus();
}

/** The keys work wherever the focus is, except in a field. */
export function useKeys(workshop: Workshop): void {
  useKeyDown((event) => {
    const { target } = event;
    if (!(target instanceof Element) || target.matches("input, select") || event.altKey) return;
    const key = event.key.toLowerCase();
    const focused = edgeAt(target);
    const edge = focused ?? workshop.held.value;
    const arrow = ARROWS[event.key];
    const way = wayOf(event);
    if (way) void workshop.travel(way);
    else if (event.ctrlKey || event.metaKey) return;
    else if (arrow && focused) focusToward(target, arrow);
    else if (key === "f" && edge) void workshop.flip(edge);
    else if ((key === "delete" || key === "backspace") && edge) void workshop.unglue(edge);
    else if (key === "escape" && edge) void workshop.letGo();
    else return;
    event.preventDefault();
  });
}
