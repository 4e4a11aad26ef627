// The backdrop of the Moonlit theme: a lake under the full moon, seen from beneath an osmanthus bough.
import type { JSX } from "preact";

/** Evenly scattered numbers in 0..1, the same on every visit. Each irrational step gives another sequence. */
function scatter(index: number, step: number): number {
  return (index * index * step + index * 0.37) % 1;
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

function Sky(): JSX.Element {
  return (
    <svg class="garden-sky" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      {times(110, (i) => (
        <circle
          key={i}
          cx={1600 * scatter(i, Math.SQRT2)}
          cy={640 * scatter(i, Math.PI)}
          r={0.5 + scatter(i, Math.E) ** 4}
          fill="#e9efff"
          opacity={0.2 + 0.55 * scatter(i, Math.LN2)}
        />
      ))}
    </svg>
  );
}

function Pavilion(): JSX.Element {
  return (
    <g class="garden-pavilion" transform="translate(1430 772)" fill="#081322">
      <rect x="-34" y="-58" width="68" height="46" fill="#f2b65a" opacity="0.3" />
      <path d="M-2-128h4l2 14q8 22 38 22-10 8-20 8 14 20 52 14-12 16-36 14h-76q-24 2-36-14 38 6 52-14-10 0-20-8 30 0 38-22z" />
      <path d="M-38-58h5v48h-5zm23 0h4v48h-4zm26 0h4v48h-4zm22 0h5v48h-5zM-46-26h92v3h-92zM-54-12h108v12h-108z" />
      <path d="M-54-8q-70-44-150 8h34q46-30 92 0h24z" />
    </g>
  );
}

function Ground(): JSX.Element {
  return (
    <svg class="garden-ground" viewBox="0 0 1600 900" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <linearGradient id="garden-mist" x2="0" y2="1">
        <stop stop-color="#24466a" stop-opacity="0.75" />
        <stop offset="1" stop-color="#24466a" stop-opacity="0.05" />
      </linearGradient>
      <path
        fill="url(#garden-mist)"
        d="M0 700q60-20 100-70t80-10 70 30 80-50 90 20 150 70 230 20 160-30 110-50 90 10 80-30 70-70 80 30 90 60 120-20v170H0z"
      />
      <path fill="#0e2238" d="M0 740q110-50 210-14t220 14 270 24 330-6 260-18 310-40v74H0z" />
      <rect y="772" width="1600" height="128" fill="#0b1b2f" />
      {times(26, (i) => (
        <rect
          key={i}
          x={1060 + (scatter(i, Math.SQRT2) - 0.6) * (90 + i * 7)}
          y={774 + i * 4.6}
          width={18 + 60 * scatter(i, Math.PI)}
          height="1.6"
          rx="1"
          fill="#f2dca4"
          opacity={0.3 - i * 0.009}
        />
      ))}
      <Pavilion />
    </svg>
  );
}

/** Where the bough's sprigs begin, and which way they point in degrees. */
const SPRIGS = [
  [372, 78, 115],
  [318, 88, 215],
  [268, 112, 110],
  [226, 108, 205],
  [168, 122, 150],
  [122, 112, 185],
  [392, 150, 120],
  [410, 104, 70],
] as const;

function Sprig({ seed }: { seed: number }): JSX.Element {
  return (
    <>
      {[-48, -8, 38].map((turn, i) => (
        <path
          key={turn}
          d="M0 0q20-13 46 0-24 12-46 0z"
          transform={`rotate(${turn + 16 * scatter(seed + i, Math.E)})`}
          fill={i === 1 ? "#1d4a44" : "#143536"}
        />
      ))}
      {times(7, (i) => (
        <path
          key={i}
          d="M-1.9 0h3.8M0-1.9v3.8"
          transform={`translate(${26 * scatter(seed + i, Math.SQRT2) - 11} ${22 * scatter(seed + i, Math.PI) - 11}) rotate(${i * 25})`}
          stroke="#f0bd57"
          stroke-width="1.9"
          stroke-linecap="round"
          opacity="0.85"
        />
      ))}
    </>
  );
}

function Lantern(): JSX.Element {
  return (
    <g transform="translate(338 206)">
      <radialGradient id="garden-glow">
        <stop stop-color="#ff9d4d" stop-opacity="0.35" />
        <stop offset="1" stop-color="#ff9d4d" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="garden-paper">
        <stop stop-color="#ffdf94" />
        <stop offset="1" stop-color="#d4502a" />
      </radialGradient>
      <circle r="78" fill="url(#garden-glow)" />
      <path d="M0-122v100M0 22v14M-3 36v18M0 36v22M3 36v18" stroke="#a8642f" stroke-width="1.2" />
      <ellipse rx="23" ry="20" fill="url(#garden-paper)" />
      <path d="M0-20q-30 20 0 40 30-20 0-40-12 20 0 40 12-20 0-40" fill="none" stroke="#a93a1d" opacity="0.45" />
      <path d="M-8-23h16v5H-8zM-8 18h16v5H-8z" fill="#3b2113" />
    </g>
  );
}

function Bough(): JSX.Element {
  return (
    <svg class="garden-bough" viewBox="0 0 440 300" aria-hidden="true">
      <Lantern />
      <g fill="none" stroke="#182638" stroke-linecap="round">
        <path d="M445 62Q380 74 318 88" stroke-width="9" />
        <path d="M318 88q-40 26-92 20M440 66q-28 30-48 84" stroke-width="5" />
        <path d="M226 108q-52 20-104 4" stroke-width="3" />
      </g>
      {SPRIGS.map(([x, y, turn], i) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
          <Sprig seed={i * 9} />
        </g>
      ))}
    </svg>
  );
}

export function Garden(): JSX.Element {
  return (
    <>
      <Sky />
      <Ground />
      <Bough />
    </>
  );
}
