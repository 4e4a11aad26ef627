import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { homings } from "../board/tracing";
import { rules } from "../rules/client";
import { Icon } from "../ui/Icon";
import { useAnswer } from "../ui/useAnswer";
import { comesFrom, isChord, useKeyDown } from "../ui/useKeyDown";
import type { Explanation } from "../wire/why";
import { Panel } from "./Panel";
import type { DisclosureProps, WhyProps } from "./Why";
import { text } from "./wording";
import "./why.css";

/** What has its own use for letters. */
const TAKES_LETTERS = "input:not([type=radio]), textarea, select, dialog:not(:has(.why))";

export function Disclosure({ opened, ...props }: DisclosureProps): JSX.Element {
  const { layout, snapshot } = props;
  const { record } = snapshot;
  const id = useId();
  const open = opened.value;
  const toggle = () => {
    opened.value = !opened.value;
  };

  // Closed, it asks only so as to know when to invite, which takes a seam.
  const wanted = open || (layout.seams.length > 0 && record.actions.length > 0);
  const { value, failure, retry } = useAnswer<Explanation | null>(
    async (signal) => (wanted ? rules.ask("why", { record }, signal) : null),
    [wanted, layout, JSON.stringify([record.options, record.actions])],
  );
  // The last answer stays up until the next comes, so that stepping through a game does not flicker.
  const last = useRef<(WhyProps & { explanation: Explanation }) | null>(null);
  if (value) last.current = { ...props, explanation: value };
  else if (!open || failure) last.current = null;

  useKeyDown((event) => {
    if (comesFrom(event, TAKES_LETTERS) || isChord(event) || event.repeat) return;
    if (event.key.toLowerCase() === "w" || event.key === "?") toggle();
  });

  useEffect(() => {
    if (open) homings.value++;
  }, [open]);

  // On a phone the panel opens under the board, and perhaps out of sight. If only one fits, it is the board.
  const panel = useRef<HTMLElement>(null);
  const filled = open && last.current !== null;
  useEffect(() => {
    if (!filled) return;
    const boards = panel.current?.closest(".play")?.querySelector(".boards");
    for (const part of [panel.current, boards]) part?.scrollIntoView({ block: "nearest" });
  }, [filled]);

  const inviting = !open && value?.surprising;
  return (
    <div class="why">
      <button
        type="button"
        class={`button why-button ${inviting ? "primary" : "quiet"}`}
        title={text("key")}
        aria-keyshortcuts="W"
        aria-expanded={open}
        aria-controls={id}
        onClick={toggle}
      >
        <Icon name={open ? "close" : "why"} />
        {text("why")}
        {inviting && <small>{text("invite")}</small>}
      </button>
      <section id={id} ref={panel} class={open ? "why-panel" : "visually-hidden"}>
        <Panel shown={open ? last.current : null} current={value !== null} onRetry={open && failure ? retry : null} />
      </section>
    </div>
  );
}
