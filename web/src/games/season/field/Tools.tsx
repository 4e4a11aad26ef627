import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { MarkIcon, PieceIcon } from "../art/Mark";
import { cardNamed } from "../guide/cards";
import { Money } from "../Money";
import type { Sitting } from "../sitting";
import { useOffer } from "../useOffer";
import messages from "./messages.json";
import type { Site } from "./sites";
import { type Plan, TOOLS } from "./usePlan";

const text = translator(messages);

export function Tools({ sitting, sites, plan }: { sitting: Sitting; sites: Site[]; plan: Plan }): JSX.Element {
  const { prices, settings } = sitting.view;
  const pieces = cardNamed(settings.card)?.pieces;
  const free = sites.find(({ sigil }) => !sigil);
  const { offer } = useOffer(sitting, free ? `plant ${free.number}` : null);
  const costs = { ...prices, sigil: offer?.quote.cost || prices.sigil };
  return (
    <fieldset class="season-tools" aria-label={text("tools")}>
      {TOOLS.map((tool, i) => (
        <button
          key={tool}
          type="button"
          class="button"
          aria-pressed={plan.tool === tool}
          aria-keyshortcuts={String(i + 1)}
          onClick={() => plan.take(tool)}
        >
          <span>
            {tool === "sigil" ? <MarkIcon owner="own" /> : <PieceIcon rows={pieces?.[tool] ?? []} />}
            {text(tool)}
          </span>
          <Money amount={costs[tool]} />
        </button>
      ))}
    </fieldset>
  );
}
