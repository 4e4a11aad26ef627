import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { DownloadLink } from "../../../online/room/links";
import type { Settlement as Outcome } from "../../../wire/season";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { Onward } from "../room/Onward";
import type { SeasonProps } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

const OWN_SUMS = ["spent", "earned", "share", "traded", "balance"] as const;

export function Settlement({ room, sitting, settlement }: SeasonProps & { settlement: Outcome }): JSX.Element {
  const { wallet, totals } = sitting.view;
  const { planters, losers, key } = settlement;
  const heading = useRef<HTMLHeadingElement>(null);
  // The move in hand has gone, and with it perhaps the focus.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const own = wallet && OWN_SUMS.map((name) => [name, wallet[name]] as const);
  const group = [
    ["onSigils", totals.sigils],
    ["onCells", totals.cells],
    ["fees", totals.fees],
    ["returned", settlement.returned],
    ["carried", settlement.carried],
  ] as const;
  return (
    <section class="season-settlement season-box panel" aria-label={text("settlement")}>
      <header class="season-row">
        <h2 ref={heading} tabIndex={-1}>
          {wallet ? text("youCame", { rank: wallet.rank }) : text("settlement")}
        </h2>
        <PlayMoney />
      </header>
      {wallet && (
        <p class="season-net">
          <Money signed amount={wallet.net} />
        </p>
      )}
      {own && <Sums sums={own} />}
      <Onward room={room} sitting={sitting} />
      <p class="season-note">{text("carryOver")}</p>
      <h3>{text("everyone")}</h3>
      <Sums sums={group} />
      <div class="season-note">
        <p>{text("losers", { losers, planters })}</p>
        <p>{text("key", { key })}</p>
      </div>
      <DownloadLink id={room.id} round={sitting.match.round} />
    </section>
  );
}

function Sums({ sums }: { sums: readonly (readonly [keyof typeof messages, number])[] }): JSX.Element {
  return (
    <dl class="season-figures">
      {sums.map(([name, amount]) => (
        <Figure key={name} label={text(name)}>
          <Money amount={amount} />
        </Figure>
      ))}
    </dl>
  );
}
