import type { JSX } from "preact";
import { encode } from "uqr";

/** The blank margin, in modules, that scanners need. */
const QUIET_ZONE = 4;

/** Black on white in every theme, since not all scanners read the reverse. */
export function QrCode({ url, label }: { url: string; label: string }): JSX.Element {
  const { size, data } = encode(url, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} />
    </svg>
  );
}
