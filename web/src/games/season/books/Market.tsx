import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { Choice } from "../../../ui/Choice";
import type { Wallet } from "../../../wire/season";
import { exactText, PLACES, parseAmount } from "../amounts";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { useMover } from "../moves";
import { Joining } from "../room/Joining";
import type { SeasonProps } from "../sitting";
import { useOffer } from "../useOffer";
import messages from "./messages.json";

const text = translator(messages);

const SIDES = ["buy", "sell"] as const;
const LONGEST_AMOUNT = 32;

export function Market({ room, sitting }: SeasonProps): JSX.Element {
  const { pool, wallet, settlement } = sitting.view;
  return (
    <section class="season-box panel" aria-label={text("market")}>
      <header class="season-row">
        <h2>{text("market")}</h2>
        <PlayMoney />
      </header>
      <p class="season-note">{text("marketText")}</p>
      <dl class="season-figures season-pool">
        <Figure label={text("pool")}>
          <Money amount={pool.units} /> <Money amount={pool.tokens} currency="taufa" />
        </Figure>
        {wallet && (
          <Figure label={text("youHold")}>
            <Money amount={wallet.balance} /> <Money amount={wallet.tokens} currency="taufa" />
          </Figure>
        )}
      </dl>
      {wallet && !settlement && <Trade room={room} sitting={sitting} wallet={wallet} />}
      {!wallet && !settlement && <Joining room={room} />}
    </section>
  );
}

function Trade({ room, sitting, wallet }: SeasonProps & { wallet: Wallet }): JSX.Element {
  const [side, setSide] = useState<(typeof SIDES)[number]>("buy");
  const [typed, setTyped] = useState("");
  const [currency, held] = side === "buy" ? (["eth", wallet.balance] as const) : (["taufa", wallet.tokens] as const);
  const amount = parseAmount(typed, currency);
  const { offer, objection } = useOffer(sitting, amount && `${side} ${amount}`);
  const [busy, make] = useMover({ room, sitting });
  const order = offer && !objection && !busy ? offer.order : null;
  // Zeros alone may be the start of an amount.
  const unreadable = !amount && /[^0.,\s]/.test(typed);
  return (
    <form
      class="season-stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (order) make(order, () => setTyped(""));
      }}
    >
      <Choice
        bare
        label={text("side")}
        value={side}
        options={SIDES.map((value) => ({ value, label: text(value) }))}
        onChange={(value) => {
          setSide(value);
          setTyped("");
        }}
      />
      <div class="season-amount">
        <label class="labelled">
          {text(`${side}Amount`)}
          <input
            class="field"
            type="text"
            inputMode="decimal"
            autocomplete="off"
            maxLength={LONGEST_AMOUNT}
            aria-invalid={unreadable}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="button" class="button" onClick={() => setTyped(exactText(held, currency))}>
          {text("all")}
        </button>
      </div>
      <p class="season-note alarm" role="status">
        {unreadable ? text("unreadable", { places: PLACES[currency] }) : objection}
      </p>
      {offer && !objection && (
        <dl class="season-figures season-pool">
          <Figure label={text("youGet")}>
            {side === "buy" ? (
              <Money amount={offer.quote.tokens} currency="taufa" />
            ) : (
              <Money amount={offer.quote.units} />
            )}
          </Figure>
          <Figure label={text("fee")}>
            <Money amount={offer.quote.fee} />
          </Figure>
        </dl>
      )}
      <button type="submit" class="button primary" aria-disabled={!order}>
        {text(`${side}Now`)}
      </button>
    </form>
  );
}
