import type { JSX } from "preact";
import type { Theme } from "../../shell/theme";
import type { Owner } from "../scene";
import "./stone-icon.css";

/** A circle of outward arcs, like the rim of a mooncake mould. */
function scallops(count: number, radius: number, bulge: number): string {
  const at = (i: number) => {
    const angle = (2 * Math.PI * i) / count;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  return `M${at(0)}${Array.from({ length: count }, (_, i) => `A${bulge} ${bulge} 0 0 1 ${at(i + 1)}`).join("")}z`;
}

const RIM = scallops(14, 41.5, 11.5);
const PETALS = [0, 60, 120, 180, 240, 300];
const RABBIT =
  "M-19 21c-9-8-5-25 9-27 5-1 9 0 12 1 0-2 1-4 2-5-7-3-15-9-17-17 8 0 16 7 20 14-3-6-5-13-2-19 6 4 8 12 7 18 " +
  "7 0 13 6 14 11 0 5-5 7-10 7 1 5 0 9-2 12 4 0 6 2 5 5zM-22 10a4.5 4.5 0 1 0 0 9z";

function MoonlitStones(): JSX.Element {
  return (
    <>
      <radialGradient id="stone-shadow">
        <stop offset="0.7" stop-color="#04140f" stop-opacity="0.55" />
        <stop offset="1" stop-color="#04140f" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="stone-crust" cx="0.38" cy="0.3" r="0.8">
        <stop stop-color="#74391a" />
        <stop offset="0.55" stop-color="#421e0c" />
        <stop offset="1" stop-color="#1f0d05" />
      </radialGradient>
      <radialGradient id="stone-jade" cx="0.36" cy="0.3" r="0.8">
        <stop stop-color="#ffffff" />
        <stop offset="0.55" stop-color="#f3f6e9" />
        <stop offset="1" stop-color="#b9d3bd" />
      </radialGradient>
      <g id="stone-flower" fill="none" stroke-width="2.2" stroke-linejoin="round">
        <circle r="31" />
        <circle r="4" />
        {PETALS.map((turn) => (
          <path key={turn} d="M0-8q-11-9 0-18 11 9 0 18z" transform={`rotate(${turn})`} />
        ))}
      </g>
      <g id="stone-0" transform="scale(0.01)">
        <circle cx="3" cy="5" r="50" fill="url(#stone-shadow)" />
        <path d={RIM} fill="url(#stone-crust)" />
        <use href="#stone-flower" x="1" y="1.5" stroke="#170903" />
        <use href="#stone-flower" stroke="#b4732f" opacity="0.85" />
      </g>
      <g id="stone-1" transform="scale(0.01)">
        <circle cx="3" cy="5" r="50" fill="url(#stone-shadow)" />
        <circle r="45" fill="url(#stone-jade)" />
        <path d={RABBIT} fill="#d5e6d2" stroke="#93b89f" stroke-width="2" stroke-linejoin="round" />
        <circle cx="16" cy="-5" r="2" fill="#d0675c" />
      </g>
    </>
  );
}

/** Defines the two stones once for the whole page, each one cell across and centred on the origin. */
export function StoneArt({ theme }: { theme: Theme }): JSX.Element {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <defs>
        {theme === "moonlit" ? (
          <MoonlitStones />
        ) : (
          <>
            <circle id="stone-0" r="0.43" fill="#000" stroke="#000" stroke-width="0.06" />
            <circle id="stone-1" r="0.43" fill="#fff" stroke="#000" stroke-width="0.06" />
          </>
        )}
      </defs>
    </svg>
  );
}

/** A stone the size of a letter. */
export function StoneIcon({ owner }: { owner: Owner }): JSX.Element {
  return (
    <svg class="stone-icon" viewBox="-0.5 -0.5 1 1" aria-hidden="true">
      <use href={`#stone-${owner}`} />
    </svg>
  );
}
