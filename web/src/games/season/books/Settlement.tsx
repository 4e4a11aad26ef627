import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { DownloadLink } from "../../../online/room/links";
import { useBusy } from "../../../online/useBusy";
import { href, navigate } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import type { Settlement as Outcome } from "../../../wire/season";
import { Figure, Money, PlayMoney } from "../Money";
import { GATHERING_MS, type SeasonProps } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function Settlement({ room, sitting, settlement }: SeasonProps & { settlement: Outcome }): JSX.Element {
  const { wallet, totals } = sitting.view;
  const { planters, losers, key } = settlement;
  const heading = useRef<HTMLHeadingElement>(null);
  // The move in hand has gone, and with it perhaps the focus.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const own = wallet && (["spent", "earned", "share", "balance"] as const).map((name) => [name, wallet[name]] as const);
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
      <h3>{text("everyone")}</h3>
      <Sums sums={group} />
      <p class="season-note">
        {text("losers", { losers, planters })} {text("key", { key })}
      </p>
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

/** The way to the run's next season, which any player of a fast one may open. */
function Onward({ room, sitting: { season, match } }: SeasonProps): JSX.Element {
  const [busy, run] = useBusy();
  async function open(signal: AbortSignal): Promise<void> {
    await room.send({ type: "continue", waitMs: season.names.length > 1 ? GATHERING_MS : undefined });
    signal.throwIfAborted();
    const next = room.seen.value?.match.season?.next;
    if (next) navigate(href(`season/${next}`));
  }
  return (
    <>
      <div class="season-buttons">
        {season.next && (
          <a class="button primary" href={href(`season/${season.next}`)}>
            {text("toNext")}
          </a>
        )}
        {!season.next && season.fast && match.seat !== null && (
          <IconButton labelled primary icon="play" label={text("playNext")} disabled={busy} onClick={() => run(open)} />
        )}
        <a class="button" href={href("season")}>
          {text("toSeasons")}
        </a>
      </div>
      <p class="season-note">{text("carryOver")}</p>
    </>
  );
}
