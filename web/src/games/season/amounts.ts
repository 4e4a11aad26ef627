// Amounts as people read and type them. Every sum is Go's: this only moves the decimal point.

/** The decimal places of a unit in an ETH, and of a token in a TAUFA. */
export const PLACES = { eth: 9, taufa: 6 } as const;

export type Currency = keyof typeof PLACES;

const MOST_DIGITS = 18;

/** Rounded, but never so that a small amount reads as nothing. Gains and losses keep every place, to line up. */
export function amountText(amount: number | string, currency: Currency, signed = false): string {
  const value = Number(amount) / 10 ** PLACES[currency];
  const places = currency === "eth" ? 5 : 0;
  const tiny = value !== 0 && Math.abs(value) < 10 ** -places;
  return new Intl.NumberFormat("en", {
    ...(tiny
      ? { maximumSignificantDigits: 1 }
      : { minimumFractionDigits: signed && value ? places : 0, maximumFractionDigits: places }),
    signDisplay: signed ? "exceptZero" : "auto",
  })
    .format(value)
    .replace("-", "−");
}

/** Every digit, as `parseAmount` reads it. */
export function exactText(amount: number | string, currency: Currency): string {
  const digits = String(amount).padStart(PLACES[currency] + 1, "0");
  return `${digits.slice(0, -PLACES[currency])}.${digits.slice(-PLACES[currency])}`.replace(/\.?0*$/, "");
}

/** The whole number of units or tokens in a typed amount, or null if it is none or has too many digits. */
export function parseAmount(typed: string, currency: Currency): string | null {
  const plain = typed.normalize("NFKC").replace(/\s/g, "").replace("。", ".");
  // The page writes 1,250.5, and some keypads offer only a comma for the point.
  const grouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  const [, whole, fraction = ""] = (grouped ? plain.replaceAll(",", "") : plain).match(/^(\d*)(?:[.,](\d*))?$/) ?? [];
  if (whole === undefined || fraction.length > PLACES[currency]) return null;
  const digits = (whole + fraction.padEnd(PLACES[currency], "0")).replace(/^0+/, "");
  return digits && digits.length <= MOST_DIGITS ? digits : null;
}
