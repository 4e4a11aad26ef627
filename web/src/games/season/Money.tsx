import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { amountText, type Currency } from "./amounts";
import messages from "./messages.json";
import "./season.css";

const text = translator(messages);

interface Props {
  amount: number | string;
  currency?: Currency;
  /** Shows a gain or a loss. */
  signed?: boolean;
}

/** Whatever box shows one must also show a `PlayMoney`. */
export function Money({ amount, currency = "eth", signed }: Props): JSX.Element {
  return (
    <span class="money" data-sign={signed ? Math.sign(Number(amount)) : undefined}>
      {amountText(amount, currency, signed)} <small>{currency.toUpperCase()}</small>
    </span>
  );
}

export function PlayMoney(): JSX.Element {
  return <span class="play-money">{text("playMoney")}</span>;
}
