import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import type { Wallet as Holdings } from "../../../wire/season";
import { MarkIcon } from "../art/Mark";
import { Figure } from "../Figure";
import type { Site } from "../field/sites";
import { siteText } from "../field/wording";
import { Money, PlayMoney } from "../Money";
import { useMover } from "../moves";
import { type SeasonProps, weightText } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

interface Props extends SeasonProps {
  wallet: Holdings;
  sites: Site[];
  onVisit: (site: Site) => void;
}

export function Wallet({ room, sitting, wallet, sites, onVisit }: Props): JSX.Element {
  const [busy, make] = useMover({ room, sitting });
  const claimable = !busy && wallet.pending > 0;
  return (
    <section class="season-wallet season-box panel" aria-label={text("wallet")}>
      <header class="season-row">
        <h2>{text("wallet")}</h2>
        <PlayMoney />
      </header>
      <dl class="season-figures">
        <Figure label={text("balance")}>
          <Money amount={wallet.balance} />
        </Figure>
        <Figure label={text("tribute")}>
          <Money amount={wallet.pending} />
        </Figure>
        <Figure label={text("shareNow")}>
          <Money amount={wallet.share} />
        </Figure>
        <Figure label={text("claimWeight")}>
          {text("weightOf", { weight: weightText(wallet.weight), all: weightText(sitting.view.weight) })}
        </Figure>
        <Figure label={text("left")}>{wallet.movesLeft}</Figure>
        <Figure label={text("netNow")}>
          <Money signed amount={wallet.net} />
        </Figure>
      </dl>
      <div class="season-row">
        <div class="season-holdings">
          {sites.map((site) => (
            <button
              key={site.number}
              type="button"
              class="icon-button"
              aria-label={siteText(sitting, site)}
              title={siteText(sitting, site)}
              onClick={() => onVisit(site)}
            >
              <MarkIcon {...site.sigil} />
            </button>
          ))}
          <span class="season-note">{text("sigilsLeft", { count: wallet.sigilsLeft })}</span>
        </div>
        <button type="button" class="button" aria-disabled={!claimable} onClick={() => claimable && make("claim")}>
          {text("claim")}
        </button>
      </div>
    </section>
  );
}
