import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { path } from "../router";
import { type Group, linkFor, text } from "./entries";
import { Links } from "./Links";

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A group of links that opens under a mouse, or by a press. Tab and the arrows go through it, and Escape shuts it. */
export function Dropdown({ name, links }: Group): JSX.Element {
  const [openBy, setOpenBy] = useState<"mouse" | "press" | null>(null);
  const ref = useRef<HTMLDivElement>(null);
  const close = () => setOpenBy(null);
  const stops = () => [...(ref.current?.querySelectorAll<HTMLElement>("button, a") ?? [])];

  useLayoutEffect(() => {
    if (!openBy) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const closeIfOutside = ({ target }: Event) => ref.current?.contains(target as Node) || close();
    addEventListener("pointerdown", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", onKeyDown, options);
    return () => listening.abort();
  }, [openBy]);

  function onKeyDown(event: KeyboardEvent): void {
    const all = stops();
    const at = all.findIndex((stop) => stop.matches(":focus"));
    const by = ARROWS[event.key];
    if (event.key === "Escape") close();
    if (at < 0 || !(by || event.key === "Escape")) return;
    all.at(by ? (at + by) % all.length : 0)?.focus();
    event.preventDefault();
    event.stopPropagation(); // a game may be listening for the same keys
  }

  const current = linkFor(path.value);
  return (
    <div
      ref={ref}
      class="menu-dropdown"
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && setOpenBy("mouse")}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && close()}
    >
      <button
        type="button"
        aria-expanded={openBy !== null}
        aria-current={current && links.includes(current)}
        onClick={() => setOpenBy(openBy === "press" ? null : "press")}
      >
        {text(name)}
      </button>
      {openBy && <Links links={links} onFollow={close} />}
    </div>
  );
}
