import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import type { View } from "../../../wire/minpentai";
import { optionName, optionText } from "../names";
import messages from "./messages.json";
import "./stage.css";

const text = translator(messages);

type Terms = Pick<View, "rule" | "build">;

/** The match's rule and its way of building, to be looked up at any time. */
export function RuleCard({ view: { rule, build } }: { view: Terms }): JSX.Element {
  return (
    <dl class="mp-rule">
      {[rule, build].map((term) => (
        <div key={term}>
          <dt>{optionName(term)}</dt>
          <dd>{optionText(term)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Lies over the dark part of the board, and so holds up no one, until the first touch of the board. */
export function RuleAnnouncement({
  view,
  advice,
}: {
  view: Terms & Pick<View, "seat" | "seats">;
  advice?: string;
}): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const dismiss = ({ target }: Event) =>
      target instanceof SVGElement && target.closest("[role=grid]") && setDismissed(true);
    addEventListener("pointerdown", dismiss);
    addEventListener("keydown", dismiss);
    return () => {
      removeEventListener("pointerdown", dismiss);
      removeEventListener("keydown", dismiss);
    };
  }, []);
  if (dismissed) return null;
  const onRight = view.seat === view.seats / 2;
  return (
    <section class={onRight ? "mp-announcement left" : "mp-announcement"} role="alert">
      <small>{text("thisRule")}</small>
      <h2>{optionName(view.rule)}</h2>
      <p>{optionText(view.rule)}</p>
      {advice && <p class="mp-advice">{advice}</p>}
      <IconButton icon="close" label={text("dismiss")} onClick={() => setDismissed(true)} />
    </section>
  );
}
