import { locale } from "../../../../i18n/locale";
import { translator } from "../../../../i18n/translate";
import shared from "../../messages.json";
import messages from "./messages.json";

export const text = translator({ ...shared, ...messages });

const UNITS_PER_ETH = 1e9;

/** An amount without its unit, for an axis. */
export function amount(units: number): string {
  return (units / UNITS_PER_ETH).toLocaleString(locale.value, { maximumSignificantDigits: 3 });
}

export function money(units: number): string {
  return text("money", { amount: amount(units) });
}

export function percent(share: number, maximumFractionDigits = 0): string {
  return share.toLocaleString(locale.value, { style: "percent", maximumFractionDigits });
}
